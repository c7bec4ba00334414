import zipfile

import pytest


@pytest.fixture
def publish(tmp_path, monkeypatch):
    """Puts a wheel into the only place where pip will look, and empties the downloads."""
    wheels = tmp_path / "wheels"
    wheels.mkdir()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))
    monkeypatch.setenv("WARPBOOK_DOWNLOADS", str(tmp_path / "downloads"))

    def make_wheel(name, version, files):
        stem = f"{name.replace('-', '_')}-{version}"
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "RECORD": "",
        }
        files = files | {f"{stem}.dist-info/{name}": text for name, text in about.items()}
        wheel = wheels / f"{stem}-py3-none-any.whl"
        with zipfile.ZipFile(wheel, "w") as archive:
            for path, text in files.items():
                member = zipfile.ZipInfo(path)
                member.external_attr = 0o100755 << 16
                archive.writestr(member, text)
        return wheel

    return make_wheel
