import socket
import subprocess
import sys
from unittest.mock import MagicMock

import pytest

from game.authoring.playtest import Request, cluster
from game.authoring.playtest import playtest as run_playtest
from game.cli import main


def untimed(report):
    assert set(report.pop("timing")) == {"seconds", "cpu_seconds", "branch_cpu_seconds", "decisions_per_second"}
    return report


def test_the_json_is_the_same_for_any_number_of_jobs(playtest, vault):
    one, three = (untimed(playtest("--pack", vault, "--runs", 45, "--jobs", jobs)) for jobs in (1, 3))
    assert one == three
    assert one["balance"] != playtest("--pack", vault, "--runs", 45, "--seed", 99)["balance"]


def test_a_cluster_gives_the_same_results(playtest, vault):
    distributed, psutil = map(pytest.importorskip, ("distributed", "psutil"))
    # Dask's default for threads is inproc://, which looks up a route to a public address, and its scheduler serves
    # HTTP on port 8787 even with no dashboard. Both are pinned to the loopback here.
    with distributed.LocalCluster(
        host="127.0.0.1", protocol="tcp://", processes=False, n_workers=2, threads_per_worker=1, dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as local:  # fmt: skip
        far = playtest("--pack", vault, "--runs", 20, "--cluster", local.scheduler_address)
        listening = [each.laddr.ip for each in psutil.Process().net_connections() if each.status == "LISTEN"]
    assert set(listening) == {"127.0.0.1"}
    assert untimed(far) == untimed(playtest("--pack", vault, "--runs", 20))


def test_a_cluster_that_does_not_answer_is_refused(vault, capsys, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert main(["playtest", "--pack", str(vault), "--cluster", f"tcp://127.0.0.1:{deaf.getsockname()[1]}"]) == 2
    assert "No Dask scheduler answers" in capsys.readouterr().err


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_on_the_runs_so_far(vault, jobs):
    def press_ctrl_c(done, total):
        if done == 5:
            raise KeyboardInterrupt

    report = run_playtest(Request(packs=(vault,), runs=1000, jobs=jobs), press_ctrl_c)
    assert (report.runs, report.completed, report.interrupted) == (5, 5, True)


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        (["--bot", "duelist"], "Did you mean 'duellist'?"),
        (["--scene", "hach"], "Did you mean 'hatch'?"),
        (["--week", "2"], "1 week."),
        (["--html", "no/such/folder.html"], "a folder that exists"),
        (["--compare", "nowhere"], "There is no pack"),
    ],
)
def test_a_mistaken_request_is_refused_with_a_remedy(vault, capsys, flags, remedy):
    assert main(["playtest", "--pack", str(vault), *flags]) == 2
    assert remedy in capsys.readouterr().err


@pytest.fixture
def client(monkeypatch):
    """A stand-in for Dask's client, on a cluster that has the same Spellterm."""
    dask = MagicMock()
    monkeypatch.setitem(sys.modules, "distributed", dask)
    client = dask.Client.return_value
    client.__exit__.return_value = False
    client.run.side_effect = lambda probe: {"w1": probe()}
    client.run_on_scheduler.side_effect = lambda probe: probe()
    client.scatter.side_effect = lambda values, **options: values
    return client


@pytest.mark.parametrize(
    ("call", "answer", "message"),
    [
        ("run", {"w1": ""}, "The worker at w1 does not have Spellterm"),
        ("run", {"w1": "0ld"}, "The worker at w1 has another version"),
        ("run_on_scheduler", "", "The scheduler at mock does not have Spellterm"),
        ("submit", ModuleNotFoundError("game"), "The cluster could not play the runs"),
    ],
)
def test_a_cluster_without_the_same_spellterm_is_refused(client, vault, capsys, call, answer, message):
    getattr(client, call).side_effect = [answer]
    assert main(["playtest", "--pack", str(vault), "--cluster", "mock"]) == 2
    assert message in capsys.readouterr().err


def test_the_version_probe_runs_where_there_is_no_spellterm(tmp_path):
    sent = pytest.importorskip("cloudpickle").dumps(cluster._probe())
    program = "import pickle, sys; sys.modules['game'] = None; print(repr(pickle.load(sys.stdin.buffer)()))"
    assert subprocess.check_output([sys.executable, "-c", program], input=sent, cwd=tmp_path).strip() == b"''"


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_workers_end_with_a_playtest_that_is_stopped(vault, stop):
    psutil = pytest.importorskip("psutil")
    program = (
        "import contextlib, sys; from game.cli import main; from game.ui import progress;"
        "progress.bar = lambda label: contextlib.nullcontext(lambda done, total: done == 1 and print(flush=True));"
        "main(sys.argv[1:])"
    )
    flags = ["playtest", "--pack", str(vault), "--runs", "1000000", "--jobs", "2"]
    with subprocess.Popen([sys.executable, "-c", program, *flags], stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        workers = psutil.Process(process.pid).children(recursive=True)
        getattr(process, stop)()
        said, _ = process.communicate(timeout=120)  # the pipe stays open while any worker lives
    assert len(workers) >= 2
    assert ("Stopped early" in said) == (stop == "terminate")
