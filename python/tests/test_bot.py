import importlib.util
import inspect
import io
import json
import os
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from conftest import command, play, results

import botcade

PACKAGE = Path(botcade.__file__).parent


def sandbox_works():
    trial = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]
    return shutil.which("bwrap") and subprocess.run(trial, capture_output=True).returncode == 0


needs_sandbox = pytest.mark.skipif(not os.getenv("CI") and not sandbox_works(), reason="bubblewrap does not work here")


@pytest.fixture(autouse=True)
def this_python_runs_the_entries(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)


def fingerprint_policy(observation, mask):
    """Any difference in what it sees changes its move."""
    # Pacman's stay, action 0, would only make the game longer.
    legal = mask[1:].nonzero()[0] + 1
    return legal[zlib.crc32(observation.tobytes() + mask.tobytes()) % len(legal)]


def add_package(entry):
    """Makes an entry that runs although the package is not installed."""
    shutil.copytree(PACKAGE, entry / "botcade")


def moves(path):
    return [(decision["seat"], decision["move"]) for decision in json.loads(path.read_text())["decisions"]]


def test_a_bot_plays_in_a_match_as_in_the_environment(make, game, tmp_path):
    # BallFight starts Python anew for each move, so its board is small.
    options = {"size": "2x2", "types": 2, "top_first": True} if game == "ballfight" else {}
    flags = ["--size=2x2", "--types=2", "--top-first"] if options else []
    env = make(game, seat=0, **options)
    play(env, 4, fingerprint_policy)
    env.unwrapped.save_record(tmp_path / "trained.json")

    entry = tmp_path / "entry"
    add_package(entry)
    call = f"botcade.run_bot({game!r}, fingerprint_policy, **{options})"
    (entry / "bot.py").write_text(f"import zlib, botcade\n{inspect.getsource(fingerprint_policy)}\n{call}\n")
    rivals = ["random"] * (3 if game == "pacman" else 1)
    command("match", game, entry, *rivals, *flags, "--seed=4", "--move-time=60s", "--record", tmp_path / "played")
    (played,) = (tmp_path / "played").glob("*.json")
    assert moves(played) == moves(tmp_path / "trained.json")


def test_printing_is_debug_text_and_uai_is_understood(monkeypatch, capsys):
    def policy(observation, mask):
        print("stones", observation[0].sum(), observation[1].sum())
        return mask.argmax()

    commands = "\ufeffuai\r\n\r\nsetoption name Hash value 1\nisready\nposition startpos moves f2\ngo\nquit\ngo\n"
    monkeypatch.setattr(sys, "stdin", io.StringIO(commands))
    botcade.run_bot("ataxx", policy)
    assert capsys.readouterr() == ("id name botcade policy\nuaiok\nreadyok\nbestmove b1\n", "stones 2 3\n")


@pytest.mark.parametrize(("action", "message"), [(None, "number of an action, not None"), (834, "no action 834")])
def test_a_policy_that_returns_no_action(monkeypatch, action, message):
    monkeypatch.setattr(sys, "stdin", io.StringIO("go\n"))
    with pytest.raises((TypeError, botcade.BotcadeError), match=message):
        botcade.run_bot("ataxx", lambda observation, mask: action)


@needs_sandbox
def test_the_example_learns_and_wins_in_the_sandbox(monkeypatch, tmp_path):
    spec = importlib.util.spec_from_file_location("example", PACKAGE.parent / "examples" / "learn_ataxx.py")
    example = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(example)
    entry = tmp_path / "learner"
    monkeypatch.setattr(sys, "argv", ["learn_ataxx.py", str(entry), "--updates=6"])
    example.main()
    add_package(entry)

    games = results("ataxx", entry, "random", "--games=10", "--seed=1000", "--sandbox", "--start-time=60s", "--jobs=1")
    own = [result["players"][0] for result in games]
    assert sum(player["faults"] for player in own) == 0
    assert sum(player["rank"] == 1 for player in own) >= 9


@needs_sandbox
def test_the_sandbox_offers_no_other_command(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("import os\nos.execv(os.environ['BOTCADE'], ['botcade', 'bot', 'ataxx', 'greedy'])\n")
    command("match", "ataxx", bot, "random", "--sandbox", "--start-time=60s", "--record", tmp_path / "played")
    (played,) = (tmp_path / "played").glob("*.json")
    assert "only makes observations" in played.read_text()
