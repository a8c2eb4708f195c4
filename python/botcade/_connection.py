"""Runs botcade, and exchanges messages with it. The other end is internal/learn/wire.go."""

import contextlib
import os
import shutil
import struct
import subprocess
import tempfile
import warnings
import weakref
from collections.abc import Mapping, Sequence
from typing import IO

GREETING = b"botcade-learn 1"
# A message starts with its kind and the length of its body.
HEADER = struct.Struct("<cI")
NUMBER = struct.Struct("<q")
LAYOUT, PLAY, RECORD, IMAGE, OBSERVE, MOVE = b"l", b"p", b"r", b"i", b"o", b"m"
ANSWER, ERROR, WARNING = b"a", b"e", b"w"

# How long botcade may take to end its rivals' programs.
EXIT_SECONDS = 5

Text = str | os.PathLike[str]
Flag = bool | int | Text | Sequence[Text] | None


class BotcadeError(RuntimeError):
    """botcade is missing, has refused a request, or has ended."""


class RivalWarning(UserWarning):
    """A rival has crashed, been late or played an illegal move, so the rewards may be too good."""


def as_flags(values: Mapping[str, Flag]) -> list[str]:
    """Spells keywords as flags: min_group=2 is --min-group=2. A list repeats its flag."""
    flags = []
    for name, value in values.items():
        flag = "--" + name.replace("_", "-")
        if isinstance(value, list | tuple):
            flags += [f"{flag}={item}" for item in value]
        elif value is not None:
            flags.append(f"{flag}={value}")
    return flags


def find_program() -> str:
    named = os.environ.get("BOTCADE")
    program = shutil.which(named or "botcade")
    if program:
        return program
    if named:
        raise BotcadeError(f"$BOTCADE is {named!r}, which is no program; set it to the path of botcade")
    raise BotcadeError("botcade is not on the PATH; run `go install .` in its source, or set $BOTCADE to its path")


def stop(process: subprocess.Popen[bytes], log: IO[bytes], owner: int) -> None:
    # A forked copy of this program must leave its parent's botcade alone.
    if os.getpid() != owner:
        return
    for pipe in (process.stdin, process.stdout):
        if pipe is not None:
            # Closing fails only if botcade has ended already.
            with contextlib.suppress(OSError):
                pipe.close()
    try:
        process.wait(EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    log.close()


class Connection:
    """One botcade process. It ends when this is closed or collected, or when Python ends."""

    def __init__(self, args: Sequence[str], *, own_session: bool) -> None:
        """With own_session, a Ctrl-C that Python catches does not end botcade."""
        self._program = find_program()
        # A file cannot fill up and block botcade, as an unread pipe would.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._process = subprocess.Popen(
                [self._program, *args],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                start_new_session=own_session,
            )
        except OSError as error:
            self._log.close()
            raise BotcadeError(f"cannot start {self._program}: {error}") from error
        assert self._process.stdin is not None and self._process.stdout is not None
        self._requests = self._process.stdin
        self._replies = self._process.stdout
        self._stop = weakref.finalize(self, stop, self._process, self._log, os.getpid())
        try:
            self._check_greeting()
        except BaseException:
            self.close()
            raise

    def _check_greeting(self) -> None:
        expected = HEADER.pack(ANSWER, len(GREETING)) + GREETING
        greeting = self._replies.read(len(expected))
        if not greeting and "there is no command" not in self._complaint():
            raise BotcadeError(self._complaint())
        if greeting != expected:
            raise BotcadeError(f"{self._program} does not fit this package; install both from the same source")

    def ask(self, kind: bytes, body: bytes = b"") -> bytes:
        if not self._stop.alive:
            raise BotcadeError("the environment is closed, or was interrupted in mid-step; make a new one")
        try:
            kind, reply, notes = self._exchange(kind, body)
        except BaseException:
            # The rest of this reply would be taken for the next one.
            self.close()
            raise
        for note in notes:
            warnings.warn(note, RivalWarning, stacklevel=4)
        if kind == ERROR:
            raise BotcadeError(reply.decode(errors="replace"))
        return reply

    def _exchange(self, kind: bytes, body: bytes) -> tuple[bytes, bytes, list[str]]:
        try:
            self._requests.write(HEADER.pack(kind, len(body)) + body)
            self._requests.flush()
        except OSError as error:
            raise BotcadeError(self._complaint()) from error
        notes: list[str] = []
        while True:
            kind, size = HEADER.unpack(self._read(HEADER.size))
            reply = self._read(size)
            if kind != WARNING:
                return kind, reply, notes
            notes.append(reply.decode(errors="replace").strip())

    def _read(self, size: int) -> bytes:
        data = self._replies.read(size)
        if len(data) < size:
            raise BotcadeError(self._complaint())
        return data

    def _complaint(self) -> str:
        """Says why botcade has ended."""
        status = self._process.wait()
        most_bytes = 8192
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - most_bytes))
        lines = self._log.read().decode(errors="replace").splitlines()
        # The hint to read a command's help is for people who typed that command.
        text = "\n".join(line for line in lines if not line.startswith("See `"))
        return text or f"botcade has ended with status {status}"

    def close(self) -> None:
        self._stop()
