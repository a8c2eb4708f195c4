package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/botcade/botcade/internal/files"
	"github.com/botcade/botcade/internal/machine"
	"github.com/botcade/botcade/internal/testkit"
)

const spin = "while :; do :; done"

func shell(script string, confinement Confinement) Command {
	return Command{Args: []string{"sh", "-c", script}, Confinement: confinement}
}

func start(t *testing.T, c Command) *Process {
	t.Helper()
	p, err := Start(c)
	testkit.Check(t, err)
	t.Cleanup(func() { p.Stop(0) })
	return p
}

// ask returns the program's answer to a line.
func ask(t *testing.T, p *Process) string {
	t.Helper()
	p.Ask("go\n", time.Minute)
	line, err := p.ReadLine(t.Context())
	if err != nil {
		t.Fatalf("%v: %s", err, p.Debug())
	}
	return line
}

// withAndWithoutSandbox runs a test both ways.
func withAndWithoutSandbox(t *testing.T, test func(*testing.T, Confinement)) {
	t.Run("plain", func(t *testing.T) { test(t, Confinement{Scratch: true}) })
	t.Run("sandbox", func(t *testing.T) {
		testkit.Need(t, "bwrap")
		test(t, Confinement{Scratch: true, Sandbox: true})
	})
}

func isRunnable(p *Process) bool {
	return machine.UsageOf(p.group.members()).Runnable
}

func TestPausedProgramGetsNoProcessor(t *testing.T) {
	testkit.Need(t, "sh", "setsid")
	// One child leaves the group, and another loses its parent too.
	script := fmt.Sprintf(`setsid sh -c '%s' & (setsid sh -c '%[1]s' &); while read line; do echo ok; done`, spin)
	withAndWithoutSandbox(t, func(t *testing.T, confinement Confinement) {
		p := start(t, shell(script, confinement))
		ask(t, p)
		p.Pause()
		testkit.Eventually(t, "all three are suspended", func() bool {
			return len(p.group.members()) == 3+p.sandboxProcesses() && !isRunnable(p)
		})
		members := p.group.members()
		before := machine.UsageOf(members).Ran
		time.Sleep(200 * time.Millisecond)
		if ran := machine.UsageOf(members).Ran - before; ran > 20*time.Millisecond {
			t.Errorf("it ran for %v while it was paused", ran)
		}

		if answer := ask(t, p); answer != "ok" || !isRunnable(p) {
			t.Errorf("when it is asked again, it says %q, and its children sleep on", answer)
		}
		p.Stop(0)
		testkit.Eventually(t, "its children are gone", func() bool { return !machine.UsageOf(members).Runnable })
	})
}

func TestQuickProgramIsPausedALittleLater(t *testing.T) {
	// It is quiet for its first answers, and gets busy only after the third.
	p := start(t, shell("for i in 1 2 3; do read line; echo ok; done; "+spin, Confinement{}))
	for range 3 {
		ask(t, p)
		p.Pause()
	}
	testkit.Eventually(t, "it is suspended", func() bool {
		stat := testkit.Must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.group.leader)))
		return strings.Contains(string(stat), ") T ")
	})
}

func TestPonderingProgramRunsOn(t *testing.T) {
	p := start(t, shell("read line; echo ok; "+spin, Confinement{Ponder: true}))
	ask(t, p)
	p.Pause()
	before := machine.UsageOf(p.group.members()).Ran
	testkit.Eventually(t, "it has run", func() bool {
		return machine.UsageOf(p.group.members()).Ran > before+50*time.Millisecond
	})
}

// onOneCore returns a command that shares its core with every other such command.
func onOneCore(t *testing.T, script string) Command {
	t.Helper()
	testkit.Need(t, "taskset", "sh")
	var allowed unix.CPUSet
	testkit.Check(t, unix.SchedGetaffinity(0, &allowed))
	core := 0
	for !allowed.IsSet(core) {
		core++
	}
	return Command{Args: []string{"taskset", "-c", strconv.Itoa(core), "sh", "-c", script}}
}

func TestWaitingForACoreIsNotCharged(t *testing.T) {
	const limit = 200 * time.Millisecond
	for range 3 {
		start(t, onOneCore(t, spin))
	}
	p := start(t, onOneCore(t, spin))
	p.Ask("", limit)
	if _, err := p.Read(t.Context()); !errors.Is(err, ErrLate) {
		t.Fatal(err)
	}
	// With a quarter of a core, the limit by the clock would have been 50 ms.
	if ran := machine.UsageOf(p.group.members()).Ran; ran < limit*2/3 && !p.Starved() {
		t.Errorf("it is late after only %v on the processor", ran)
	}

	// One that answers in time is charged about what it ran, so a clock does not run out either.
	const work = "all=$(seq 1000); read line; for i in $all; do for j in $all; do :; done; done; echo done; read line"
	worker := start(t, onOneCore(t, work))
	ask(t, worker)
	charged := worker.Took()
	if ran := machine.UsageOf(worker.group.members()).Ran; charged > 2*ran+200*time.Millisecond {
		t.Errorf("it is charged %v for %v on the processor", charged, ran)
	}

	sleeper := start(t, onOneCore(t, "echo up; sleep 600"))
	ask(t, sleeper)
	sleeper.Ask("", limit)
	if _, err := sleeper.Read(t.Context()); !errors.Is(err, ErrLate) || sleeper.Starved() {
		t.Errorf("a sleeper gets %v, and starved is %v", err, sleeper.Starved())
	}
}

func TestTooManyProcessesAreEnded(t *testing.T) {
	const script = "for i in $(seq 100); do sleep 600 & done; wait"
	err := Run(t.Context(), shell(script, Confinement{}), time.Minute)
	testkit.WantError(t, err, "more than 64 processes")
}

func TestSharedMemoryIsCountedOnce(t *testing.T) {
	testkit.Need(t, "python3")
	// Six processes hold 60 MB each. Whether they share it depends on the last word.
	const script = `
import os, sys, time
table = b"1" * (60 << 20)
for _ in range(5):
    if os.fork() == 0:
        if sys.argv[1] == "own":
            table = b"2" * (60 << 20)
        break
time.sleep(0.5 if sys.argv[1] == "shared" else 600)
`
	run := func(kind string) error {
		c := Command{Args: []string{"python3", "-c", script, kind}, Confinement: Confinement{Memory: 200 << 20}}
		return Run(t.Context(), c, time.Minute)
	}
	testkit.Check(t, run("shared"))
	testkit.WantError(t, run("own"), "more than 200 MB of memory; --memory")
}

func TestEachProcessHasAFreshCopyOfItsFiles(t *testing.T) {
	own := t.TempDir()
	testkit.Check(t, files.Tree{"data/weights.txt": []byte("7\n")}.Write(own))
	withAndWithoutSandbox(t, func(t *testing.T, confinement Confinement) {
		const script = "echo 8 >>data/weights.txt; touch new; echo $(ls . data) $(cat data/weights.txt); rm -r data"
		c := shell(script, confinement)
		c.Files = own
		for range 2 {
			if got := ask(t, start(t, c)); got != ".: data new data: weights.txt 7 8" {
				t.Errorf("it sees %q", got)
			}
		}
	})
	left := testkit.Must(files.ReadTree(os.DirFS(own)))
	if len(left) != 1 || string(left["data/weights.txt"]) != "7\n" {
		t.Errorf("the files have become %q", left)
	}
}

func TestSandboxCapsWhatIsWritten(t *testing.T) {
	testkit.Need(t, "bwrap")
	const script = "head -c 300M /dev/zero >a; head -c 300M /dev/zero >/dev/shm/b; sleep 600"
	err := Run(t.Context(), shell(script, Confinement{Sandbox: true}), time.Minute)
	testkit.WantError(t, err, "more than 512 MB of files")
}

func TestHiddenPathsStayHiddenInsideAToolchain(t *testing.T) {
	testkit.Need(t, "bwrap")
	dir := t.TempDir()
	contest := files.Tree{}
	names := []string{"tool", "map", "entries/mine", "entries/rival", "entries/venv/tool", "mine", "rival"}
	for _, name := range names {
		contest["contest/"+name] = []byte(name + " ")
	}
	testkit.Check(t, contest.Write(dir))
	// The toolchain is reached through a link, and the hidden paths are not.
	link := filepath.Join(dir, "link")
	testkit.Check(t, os.Symlink("contest", link))
	c := shell("cd "+link+"; touch entries/new; cat * entries/* entries/venv/*; ls entries/new; echo", Confinement{})
	c.Sandbox = true
	for _, name := range []string{"", "/mine", "/entries/mine", "/entries/venv"} {
		c.Reads = append(c.Reads, link+name)
	}
	for _, name := range []string{"map", "entries", "entries/rival", "mine", "rival"} {
		c.Hidden = append(c.Hidden, filepath.Join(dir, "contest", name))
	}
	if got := ask(t, start(t, c)); got != "mine tool entries/mine entries/venv/tool" {
		t.Errorf("it can read %q", got)
	}
}

// pretendBubblewrap puts a shell script on the PATH in bubblewrap's place.
func pretendBubblewrap(t *testing.T, script string) {
	t.Helper()
	dir := t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "bwrap"), []byte("#!/bin/sh\n"+script), 0o755))
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func TestSandboxNeedsNothingAfterVersion061(t *testing.T) {
	testkit.Need(t, "bwrap")
	pretendBubblewrap(t, `for arg; do case $arg in
		--unshare-all|--die-with-parent|--cap-drop|--clearenv|--setenv|--chdir|--proc|--dev|--dir|--tmpfs) ;;
		--bind|--ro-bind|--ro-bind-try|--remount-ro|--) ;;
		--*) echo "Unknown option $arg" >&2; exit 1;;
	esac; done; exec `+testkit.Must(exec.LookPath("bwrap"))+` "$@"`)
	c := shell("true", Confinement{Sandbox: true, Hidden: []string{"/usr/share", "/usr/bin/env"}})
	c.Files = t.TempDir()
	c.Writes = []string{t.TempDir()}
	testkit.Check(t, Run(t.Context(), c, time.Minute))
}

func TestBrokenSandboxIsTheMachinesFailure(t *testing.T) {
	pretendBubblewrap(t, "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1")
	_, err := Start(shell("true", Confinement{Sandbox: true}))
	if !machine.Failed(err) {
		t.Errorf("%v is not the machine's", err)
	}

	setting := appArmorSetting
	t.Cleanup(func() { appArmorSetting = setting })
	appArmorSetting = filepath.Join(t.TempDir(), "setting")
	testkit.Check(t, os.WriteFile(appArmorSetting, []byte("1\n"), 0o644))
	err = CheckSandbox(t.Context())
	testkit.WantError(t, err, "Permission denied): AppArmor forbids it")
	testkit.WantError(t, err, "sudo apparmor_parser -r")
}

func TestInputLargerThanAPipeArrivesWhole(t *testing.T) {
	p := start(t, shell("wc -c", Confinement{}))
	p.Ask(strings.Repeat("x", 1<<20), time.Minute)
	p.CloseInput()
	if count := testkit.Must(p.ReadLine(t.Context())); count != strconv.Itoa(1<<20) {
		t.Errorf("it got %s bytes", count)
	}
}
