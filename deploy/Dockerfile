FROM python:3.11-slim-trixie AS wheel
COPY . /src
RUN pip wheel --no-cache-dir --no-deps --wheel-dir /wheel /src

FROM python:3.11-slim-trixie
# For backups. pg_dump must be no older than the server in compose.yaml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=wheel /wheel /wheel
RUN pip install --no-cache-dir /wheel/*.whl && useradd --create-home --uid 1000 holdfast
USER 1000
WORKDIR /home/holdfast
ENV PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["holdfast", "serve", "--web-only", "--host", "0.0.0.0"]
