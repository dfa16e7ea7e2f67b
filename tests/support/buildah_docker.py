"""The part of the `docker` command that the image test uses, for a machine with no engine.

buildah builds and mounts the image. A container runs the image's own command, user and variables
as PID 1 of new process, mount and network namespaces. Its only interface is loopback, and a
relay stands in for the published port. Needs root, debootstrap and iproute2.
"""

import argparse
import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import psutil

STORE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "api-design-env")
BUILDAH = ["buildah", "--root", STORE / "images", "--runroot", STORE / "run"]
BASE = "localhost/debian-python"
STOP_TIMEOUT = 10


def buildah(*words):
    return subprocess.check_output([*BUILDAH, *words], text=True).strip()


def ensure_base():
    """Debian with Python stands in for the base image, so no registry is needed."""
    if BASE in buildah("images", "--format", "{{.Name}}").split():
        return
    with tempfile.TemporaryDirectory(dir=STORE) as folder:
        root = Path(folder, "root")
        packages = "--include=python3,python3-venv,ca-certificates"
        subprocess.check_output(["debootstrap", "--variant=minbase", packages, "bookworm", root])
        shutil.rmtree(root / "var/cache/apt/archives")
        container = buildah("from", "scratch")
        buildah("add", "--quiet", container, root, "/")
    buildah("config", "--env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", container)
    buildah("commit", "--quiet", "--rm", "--format", "docker", container, BASE)


def build(words):
    ensure_base()
    certificates = ssl.get_default_verify_paths().cafile
    subprocess.check_call(
        [
            *BUILDAH,
            *("bud", "--layers", "--format", "docker", "--isolation", "chroot", "--pull-never"),
            *("--volume", f"{certificates}:/etc/ssl/certs/ca-certificates.crt:ro"),
            *("--build-arg", f"BASE_IMAGE={BASE}", *words),
        ]
    )


def configuration(image):
    return json.loads(buildah("inspect", "--type", "image", image))["Docker"]["config"]


def run(words):
    parser = argparse.ArgumentParser()
    parser.add_argument("-d", action="store_true", required=True)
    parser.add_argument("--name", required=True)
    parser.add_argument("-p", required=True)
    parser.add_argument("-e", action="append", default=[])
    parser.add_argument("image")
    given = parser.parse_args(words)
    *_, host_port, port = given.p.split(":")
    config = configuration(given.image)
    config["Env"] = dict(it.split("=", 1) for it in [*config["Env"], *given.e])
    config["Root"] = buildah("mount", buildah("from", "--name", given.name, given.image))
    (STORE / given.name).mkdir()
    with socket.create_server(("127.0.0.1", int(host_port))) as listener:
        fd = listener.fileno()
        command = [sys.executable, __file__, "supervise", given.name, str(fd), port]
        with (STORE / given.name / "log").open("w") as log:
            supervisor = subprocess.Popen(
                ["unshare", "--net", *command], pass_fds=[fd], stdout=log, stderr=log
            )
            config["Supervisor"] = supervisor.pid
            (STORE / given.name / "config").write_text(json.dumps(config))
    print(given.name)


def container(name):
    return json.loads((STORE / name / "config").read_text())


def as_user(config):
    user, group = config["User"].split(":")
    return [f"--setuid={user}", f"--setgid={group}"]


def supervise(words):
    """Runs in the container's network, holding a socket that listens in the host's."""
    name, fd, port = words
    subprocess.check_call(["ip", "link", "set", "lo", "up"])
    listener = socket.socket(fileno=int(fd))
    threading.Thread(target=relay, args=(listener, int(port)), daemon=True).start()
    config = container(name)
    isolation = ["--pid", "--fork", "--kill-child", "--mount-proc"]
    folders = [f"--root={config['Root']}", f"--wd={config['WorkingDir']}"]
    status = subprocess.call(
        [shutil.which("unshare"), *isolation, *folders, *as_user(config), *config["Cmd"]],
        env=config["Env"],
    )
    (STORE / name / "status").write_text(str(status))


def relay(listener, port):
    def pump(source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    while True:
        outer, _ = listener.accept()
        try:
            # Not 127.0.0.1: as under Docker, a server that listens only there is out of reach.
            inner = socket.create_connection(("127.0.0.2", port))
        except OSError:
            outer.close()
            continue
        for ends in (outer, inner), (inner, outer):
            threading.Thread(target=pump, args=ends, daemon=True).start()


def first_process(config):
    (unshare,) = psutil.Process(config["Supervisor"]).children()
    return unshare.children()[0]


def execute(words):
    name, *command = words
    config = container(name)
    target = [f"--target={first_process(config).pid}", "--pid", "--net", "--mount", "--root"]
    nsenter = [shutil.which("nsenter"), *target, "--wd", *as_user(config)]
    sys.exit(subprocess.call([*nsenter, *command], env=config["Env"]))


def stop(words):
    (name,) = words
    if not (STORE / name / "status").exists():
        config = container(name)
        supervisor, first = psutil.Process(config["Supervisor"]), first_process(config)
        first.terminate()
        if psutil.wait_procs([first], STOP_TIMEOUT)[1]:
            first.kill()
        psutil.wait_procs([supervisor], 1)


def remove(words):
    (name,) = words
    buildah("rm", name)
    shutil.rmtree(STORE / name)


COMMANDS = {
    "version": lambda _: print(buildah("--version")),
    "build": build,
    "inspect": lambda words: print(json.dumps([{"Config": configuration(*words)}])),
    "run": run,
    "supervise": supervise,
    "exec": execute,
    "logs": lambda words: print((STORE / words[0] / "log").read_text()),
    "stop": stop,
    "wait": lambda words: print((STORE / words[0] / "status").read_text()),
    "rm": remove,
    "rmi": lambda words: buildah("rmi", *words),
}

if __name__ == "__main__":
    STORE.mkdir(parents=True, exist_ok=True)
    COMMANDS[sys.argv[1]](sys.argv[2:])
