from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from scheduling.models import Task
from scheduling.services.revision import schedule_of
from scheduling.views.helpers import back, posted, refusal_shown, submit
from trackers.adapters.registry import TRACKERS
from trackers.forms import ConnectionForm
from trackers.models import Connection, TrackedTask
from trackers.services import connections

MOST_CLOSED_SHOWN = 20


def connection_of(request: UserRequest, pk: int) -> Connection:
    return get_object_or_404(request.user.trackers.select_related("account", "source"), pk=pk)


def connection_list(request: UserRequest) -> HttpResponse:
    user = request.user
    open_tracked = Count("tracked", filter=Q(tracked__task__status=Task.Status.OPEN))
    open_lines = Count("lines", filter=Q(lines__task__status=Task.Status.OPEN))
    linked = user.trackers.select_related("account", "source").defer("preview", "choices")
    context = {
        "stamp": schedule_of(user).stamp,
        "connections": linked.annotate(open_tasks=open_tracked).order_by("pk"),
        "backlogs": user.backlogs.annotate(open_tasks=open_lines).order_by("pk"),
        "offered": [(kind.label, f"trackers:{name}") for name, kind in TRACKERS.items()],
    }
    return render(request, "trackers/list.html", context)


def connection_page(request: UserRequest, pk: int) -> HttpResponse:
    stamp, connection = schedule_of(request.user).stamp, connection_of(request, pk)
    form = ConnectionForm(posted(request), connection)

    def save() -> None:
        connections.change_connection(connection, **form.cleaned_data)
        if "start" in request.POST:
            connections.start_importing(connection)

    if submit(form, save):
        if "start" in request.POST:
            messages.success(request, f"Tasks from {connection.tracker_label} now come in.")
            return redirect("scheduling:tasks")
        if connection.is_started:
            messages.success(request, "Saved. Your tasks follow within a minute.")
        if not request.htmx:
            return redirect(request.path)
    if form.is_bound:
        # Drop refused values. The source comes in the same query, so that the two agree.
        connection = connection_of(request, pk)
    closed = connection.tracked.filter(closed_task=True).select_related("task")
    context = {
        "stamp": stamp,
        "connection": connection,
        "form": form,
        "preview": connections.preview_of(connection),
        "closed": closed.order_by("-task__closed_at")[:MOST_CLOSED_SHOWN],
        "can_write": connections.can_write(connection),
        "link": f"trackers:{connection.kind.name}",
        "consent": f"trackers:{connection.kind.name}_consent",
    }
    return render(request, "trackers/connection.html", context)


@require_POST
def pull(request: UserRequest, pk: int) -> HttpResponse:
    connections.request_pull(connection_of(request, pk))
    messages.success(request, "It will be read in a moment.")
    return redirect("trackers:connection", pk)


@require_POST
def accept_empty(request: UserRequest, pk: int) -> HttpResponse:
    connections.accept_empty(connection_of(request, pk))
    messages.success(request, "Its tasks will be closed in a moment.")
    return redirect("trackers:connection", pk)


@require_POST
def write_back(request: UserRequest, pk: int) -> HttpResponse:
    with refusal_shown(request):
        connections.change_connection(connection_of(request, pk), write_back="on" in request.POST)
    return redirect("trackers:connection", pk)


@require_POST
def follow(request: UserRequest, pk: int) -> HttpResponse:
    row = get_object_or_404(TrackedTask, task__user=request.user, task=pk)
    with refusal_shown(request):
        connections.follow_tracker(row)
    return redirect("scheduling:task", pk)


@require_POST
def answer_completion(request: UserRequest, pk: int) -> HttpResponse:
    row = get_object_or_404(connections.failed_completions(request.user), task=pk)
    with refusal_shown(request):
        if "give_up" in request.POST:
            connections.give_up_completion(row)
        else:
            connections.retry_completion(row, choice=request.POST.get("choice", ""))
    return back(request)
