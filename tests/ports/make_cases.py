"""make_cases.py GAME FOLDER: writes files that every build must read alike, and commands to read them."""

import base64
import json
import shutil
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
GAME, FOLDER = sys.argv[1], Path(sys.argv[2])
LEVELS = ["first-light", "pong", "belt", "nebula", "fortress", "reactor", "mothership"]
SKY = "[map]\n" + "." * 80 + "\n" + ".....S" + "." * 40 + "W" + "." * 33 + "\n"


def replays():
    shutil.copytree(ROOT / "tests/run/kept", FOLDER / "kept")
    for level in LEVELS + [str(ROOT / "mods/skyfalls"), str(ROOT / "mods/undertow")]:
        record = FOLDER / f"{Path(level).name}.replay"
        subprocess.run([GAME, "sim", level, "--autopilot", "--coop", "--record", record], check=True,
                       stdout=subprocess.DEVNULL)
    for replay in sorted(FOLDER.rglob("*.replay")):
        yield ["replay", str(replay.relative_to(FOLDER)), "--verify"]


def texts():
    """The report has the level's name, as it was read."""
    def level(name):
        return f"[level]\r\nname = {name}\r\n[legend]\nW = alien\n{SKY}"

    damaged = level("a@b").encode()
    files = {
        "1252": level("José’s € café").encode("cp1252"),
        "1252-unused": level("é@@").encode("cp1252").replace(b"@@", b"\x81\x9d"),
        "8-marked": level("Женя 😀").encode("utf-8-sig"),
        "8-damaged": b"\xef\xbb\xbf" + damaged.replace(b"@", b"\xe2\x82 \xff\xed\xa0\x80") + b"\xe2\x82",
        "16-marked": level("Женя 😀").encode("utf-16"),
        "16-little": level("Женя José").encode("utf-16-le"),
        "16-big": ("\ufeff" + level("Женя José")).encode("utf-16-be"),
        "16-damaged": (level("a\ud83db\ude00") + "\ud83d").encode("utf-16", "surrogatepass") + b"x",
    }
    for name, contents in files.items():
        (FOLDER / f"José-Женя-{name}.level").write_bytes(contents)
        yield ["sim", f"José-Женя-{name}.level", "--seconds", "1"]


def pictures():
    """An enemy's hitbox is made of its picture, whose name here is in another case than the file's."""
    picture = Image.new("RGB", (40, 24), "orange")
    for ending in ["png", "jpg", "gif", "bmp"]:
        picture.save(FOLDER / f"Жук.{ending}")
        actor = f"[legend]\nW = bug\n[enemy bug]\nsprite = жук.{ending}\n"
        (FOLDER / f"José-{ending}.level").write_text(f"[level]\nname = Bug\n{actor}{SKY}", encoding="utf-8")
        yield ["sim", f"José-{ending}.level", "--autopilot", "--seconds", "3"]


def sounds():
    """A WAV's chunk that claims 4 GB must not send a 32-bit build round for ever."""
    (FOLDER / "endless.wav").write_bytes(b"RIFF\0\0\0\0WAVEjunk" + struct.pack("<I", 0xFFFFFFF8) + bytes(40))
    (FOLDER / "wav.level").write_text(f"[level]\nname = W\nmusic = endless\n[legend]\nW = alien\n{SKY}")
    yield ["sim", "wav.level", "--seconds", "1"]


def maps():
    shutil.copytree(ROOT / "tests/content/tiled/kept", FOLDER / "tiled")
    packed = json.loads((FOLDER / "tiled/sample.tmj").read_text())

    def repack(layers):
        for layer in layers:
            repack(layer.get("layers", []))
            if layer.get("compression") == "zlib":
                cells = zlib.decompress(base64.b64decode(layer["data"]))
                zstd = subprocess.run(["zstd", "-c"], input=cells, capture_output=True, check=True).stdout
                layer.update(compression="zstd", data=base64.b64encode(zstd).decode())

    repack(packed["layers"])
    (FOLDER / "tiled/zstd.tmj").write_text(json.dumps(packed))
    for name in ["sample.tmx", "sample.tmj", "zstd.tmj"]:
        yield ["sim", f"tiled/{name}", "--autopilot", "--seconds", "10"]


def zips():
    """As a desktop makes one, with a wrapping folder and litter; and as the game does."""
    mod = ROOT / "mods/undertow"
    with zipfile.ZipFile(FOLDER / "José.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("__MACOSX/Женя/._mod.ini", b"\0\5\x16\7")
        for file in sorted(mod.rglob("*")):
            archive.write(file, f"Женя/{file.relative_to(mod).as_posix()}")
    subprocess.run([GAME, "pack", mod, "-o", FOLDER / "packed.zip"], check=True, stdout=subprocess.DEVNULL)
    for name in ["José.zip", "packed.zip"]:
        yield ["sim", name, "--autopilot", "--seconds", "5"]


def pilots():
    """The autopilot is in no replay, and must also fly alike."""
    yield ["sim", "first-light", "--autopilot", "--reaction", "250", "--seconds", "30", "--jitter", "30"]
    for seed, depth in (1, 1), (2**64 - 1, 6), (20270131, 17), (77, 29):
        yield ["generate", "--seed", str(seed), "--depth", str(depth), "-o", f"stage-{depth}.level", "--json"]


FOLDER.mkdir()
kinds = [replays, texts, pictures, sounds, maps, zips, pilots]
commands = [words + ["--json"] for kind in kinds for words in kind()]
(FOLDER / "commands").write_text("".join(" ".join(words) + "\n" for words in commands), encoding="utf-8")
