"""A private PulseAudio server, whose outputs can be plugged in, pulled out and listened to."""

import os
import subprocess
import tempfile

import numpy as np

from tests.desktop import until

LISTEN_BYTES = 8000


class SoundServer:
    def __init__(self):
        # Not in a test's own folder, whose path is too long for a socket.
        self._folder = tempfile.TemporaryDirectory()
        self._socket = f"{self._folder.name}/socket"
        self._server = None
        self._modules = {}

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.stop()
        self._folder.cleanup()

    @property
    def address(self):
        """The variables with which a program finds this server, and no other sound."""
        return {"PULSE_SERVER": f"unix:{self._socket}", "ALSOFT_DRIVERS": "pulse"}

    def start(self, *outputs):
        own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), self._folder.name)
        door = f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--realtime=no", "--load", door],
            env={"PATH": os.environ["PATH"], **own},
            stderr=subprocess.DEVNULL,
        )
        until(lambda: self._ask("info"))
        for output in outputs:
            self.plug_in(output)

    def stop(self):
        if self._server:
            self._server.terminate()
            self._server.wait()

    def plug_in(self, output):
        words = (f"sink_name={output}", f"sink_properties=device.description={output}")
        self._modules[output] = self._ask("load-module", "module-null-sink", *words).strip()

    def pull_out(self, output):
        self._ask("unload-module", self._modules.pop(output))

    def make_default(self, output):
        self._ask("set-default-sink", output)

    def is_heard_on(self, output):
        command = ["parec", f"--device={output}.monitor", "--format=s16le", "--latency-msec=30"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=os.environ | self.address, **pipes) as ear:
            samples = np.frombuffer(ear.stdout.read(LISTEN_BYTES), "<i2")
            ear.terminate()
        return samples.std() > 30

    def _ask(self, *words):
        done = subprocess.run(
            ["pactl", *words], env=os.environ | self.address, capture_output=True, text=True
        )
        return done.stdout
