"""A real SMTP server on loopback, which keeps what it accepts."""

from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.processes import free_port


class MailServer:
    def __init__(self):
        self.accepted, self.refused, self.raw = [], [], []
        self.answer = "250 OK"
        self.farewell = "221 Bye"
        self.hangs_up = self.hangs_up_early = False
        self.on_message = lambda: None
        self.port = free_port()
        self._controller = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="localhost"
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    @property
    def subjects(self):
        return [mail["Subject"].strip().removeprefix("[Holdfast] ") for mail in self.accepted]

    def body(self, kind="plain"):
        return self.accepted[-1].get_body([kind]).get_content().replace("\r\n", "\n")

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.hangs_up_early:
            server.transport.abort()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.on_message()
        mail = message_from_bytes(envelope.content, policy=policy.default)
        (self.accepted if self.answer.startswith("250") else self.refused).append(mail)
        self.raw.append(envelope.content)
        if self.hangs_up:
            server.transport.abort()
        return self.answer

    async def handle_QUIT(self, server, session, envelope):
        return self.farewell
