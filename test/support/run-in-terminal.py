"""Runs a command as the foreground job of a real pseudo-terminal, as a shell would.

Node cannot open one by itself. Orders come in and events go out as lines of JSON.
"""
import codecs, fcntl, json, os, select, signal, struct, sys, termios

master, slave = os.openpty()
os.setsid()
fcntl.ioctl(slave, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGTTOU, signal.SIG_IGN)
decoder = codecs.getincrementaldecoder("utf-8")()


def resize(columns, rows):
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def tell(**event):
    print(json.dumps(event), flush=True)


def relay_output():
    while select.select([master], [], [], 0)[0]:
        tell(output=decoder.decode(os.read(master, 65536)))


def obey(order):
    if "bytes" in order:
        os.write(master, bytes(order["bytes"]))
    if "resize" in order:
        resize(*order["resize"])
    if "signal" in order:
        os.kill(child, getattr(signal, order["signal"]))


resize(80, 24)
settings = termios.tcgetattr(slave)
child = os.fork()
if child == 0:
    os.setpgid(0, 0)
    os.tcsetpgrp(slave, os.getpid())
    for number in (signal.SIGTTOU, signal.SIGTSTP):
        signal.signal(number, signal.SIG_DFL)
    for descriptor in (0, 1, 2):
        os.dup2(slave, descriptor)
    os.execv(sys.argv[1], sys.argv[1:])

pending = b""
while True:
    if 0 in select.select([0, master], [], [], 0.02)[0]:
        chunk = os.read(0, 65536)
        if not chunk:
            os.kill(child, signal.SIGKILL)
            break
        *orders, pending = (pending + chunk).split(b"\n")
        for order in orders:
            obey(json.loads(order))
    changed, status = os.waitpid(child, os.WNOHANG | os.WUNTRACED)
    relay_output()
    if changed:
        restored = termios.tcgetattr(slave) == settings
        if os.WIFSTOPPED(status):
            tell(stopped={"restored": restored})
        else:
            tell(ended={"status": os.waitstatus_to_exitcode(status), "restored": restored})
            break
