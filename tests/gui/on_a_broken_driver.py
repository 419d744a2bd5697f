"""Run by test_drivers, with tests/broken_driver.c loaded. Prints what each fault led to."""

import json
import os
from dataclasses import replace

import numpy as np
from PIL import ImageGrab

from commands.robot import Robot
from match.settings import Quality, SettingsFile


def next_frame(robot):
    """What is on the X screen after one frame, and what is said in the one after."""
    robot.app.redraw()
    robot.app.draw_if_due()
    screen = ImageGrab.grab((0, 0, *robot.app.window.size), xdisplay=os.environ["DISPLAY"])
    red, _green, blue = np.asarray(screen, int).transpose(2, 0, 1)
    robot.scene.ui.toasts.clear()
    robot.run(0)
    return {
        "warm_share": np.mean((red > 150) & (red > blue + 40)),
        "told": [toast.text for toast in robot.scene.ui.toasts],
        "saved": SettingsFile(robot.app.home).settings.quality,
    }


def with_fault(robot, fault):
    os.environ["DRIVER_FAULT"] = fault
    for quality in (Quality.LOW, Quality.HIGH):
        robot.app.change_settings(replace(robot.app.settings, quality=quality))
    return next_frame(robot)


robot = Robot("play", "plunder", "--players", "Ann,Bo", size=(480, 360))
found = {
    fault: with_fault(robot, fault) for fault in ("none", "storage", "blit", "depths", "memory")
}
robot.resize(640, 480)
found["memory, enlarged"] = next_frame(robot)
found["meshes"] = with_fault(robot, "meshes")
found["meshes, later"] = next_frame(robot)
os.environ["DRIVER_FAULT"] = "queue"
found["queue"] = robot.app.window.buffers.time_frames(2)
robot.close()
print(json.dumps(found))
