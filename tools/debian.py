"""Installs Debian packages, if this process runs as root."""

import os
import shutil
import subprocess


def apt_install(*packages: str) -> bool:
    """Returns whether the packages are now installed. It never asks for a password."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], env=env)
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
    return subprocess.run(install, env=env, stdout=subprocess.DEVNULL).returncode == 0
