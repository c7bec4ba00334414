import html
import json
import re
import shutil
import subprocess

import pytest

from answers import SHORT_TILE
from warpbook.check.transcript import Comparison
from warpbook.learn.show.comparisons import as_bars

CHROMIUM = shutil.which("chromium")
# Added to the page, it points at the first map's second cell as a reader would.
POINTER = """<script>
const canvas = document.querySelector(".maps canvas"), box = canvas.getBoundingClientRect();
const at = {clientX: box.left + box.width * 1.5 / 32, clientY: box.top + 3};
canvas.dispatchEvent(new PointerEvent("pointermove", at));
</script>"""
# Steps forward and back, follows a value to its writer, and clicks a map's cell and a result's.
READER = """<script>
{
  const seen = {views: []};
  seen.steps = steps.map((step) => [
    step.line, Object.fromEntries(step.values), step.accesses.map((a) => [a.element, a.value])]);
  const look = () => seen.views.push(
    [part("title").textContent, document.querySelector(".current").dataset.line]);
  const click = (canvas, x) => {
    const box = canvas.getBoundingClientRect();
    const at = {clientX: box.left + box.width * x, clientY: box.top + 3};
    canvas.dispatchEvent(new MouseEvent("click", at));
    look();
  };
  look();
  part("forward").click(), look();
  document.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowLeft"})), look();
  while (!part("state").textContent.includes("tile[2][8]")) part("forward").click();
  look();
  document.querySelector(".link").click(), look();
  click(document.querySelector(".maps canvas"), 1.5 / 16);
  click(document.querySelector(".bars canvas"), 7.5 / 33);
  add(document.body, "pre", JSON.stringify(seen)).id = "seen";
}
</script>"""


# Each figure's boxes, as the browser has laid them out.
MEASURER = """<script>
{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const middle = (shape) => (({left, right}) => (left + right) / 2)(shape.getBoundingClientRect());
  const seen = {order: all(".figures").map((section) => section.id), cut: []};
  const banks = document.querySelector("#banks svg");
  seen.conflicts = [...banks.querySelectorAll(".conflict")].map(middle);
  seen.first_lane = middle(banks.querySelector(".lane"));
  seen.sectors = document.querySelector("#sectors svg").querySelectorAll(".sector").length;
  seen.lanes = all(".active-lanes").map((text) => Number(text.textContent));
  seen.spans = all("#timeline .span").map((span) => span.classList[0]);
  seen.dots = document.querySelectorAll("#roofline circle").length;
  for (const text of document.querySelectorAll("svg text")) {
    const own = text.getBoundingClientRect(), frame = text.ownerSVGElement.getBoundingClientRect();
    if (own.left < frame.left - 1 || own.right > frame.right + 1) seen.cut.push(text.textContent);
  }
  add(document.body, "pre", JSON.stringify(seen)).id = "seen";
}
</script>"""
WASTEFUL = """
__global__ void through_a_tile(const int* in, int* out, int n) {
  __shared__ int tile[32][32];
  const int i = blockIdx.x * 1024 + threadIdx.x * 32 + threadIdx.y;
  tile[threadIdx.x][threadIdx.y] = i < n ? in[i] : 0;  // <b>
  float extra = 0;
  if (threadIdx.x < 8)
    for (int k = 0; k < n % 7 + 40; ++k) extra = extra * extra * i;
  if (i < n) out[i] = 2 * tile[threadIdx.x][threadIdx.y] + int(extra);
}
void twice(const int* in, int* out, int n) {
  cudaMemset(out, 0, n * sizeof(int));
  through_a_tile<<<(n + 1023) / 1024, dim3(32, 32)>>>(in, out, n);
}
"""


def shown(workbook, name, *options):
    result = workbook.run("show", name, *options)
    assert result.returncode == 0, result.stderr
    return result.stdout, (workbook.root / "pictures" / f"ch01.{name}.html").read_text()


def embedded(page, attribute):
    return json.loads(html.unescape(re.search(f"{attribute}='([^']*)'", page)[1]))


def test_the_page_draws_the_failing_case_from_the_students_run(workbook):
    terminal, page = shown(workbook, "twice")
    assert "n = 33" in page
    written = embedded(page, "data-launch")["maps"][0]
    assert (written["title"], written["cells"]) == ("out, written", 33)
    assert written["touched"]["31"] == [1, 0, 31, 3]
    assert "32" not in written["touched"]
    bars = embedded(page, "data-bars")
    assert bars["theirs"] == [*bars["expected"][:32], None]
    assert re.search(r"difference +\?", terminal)
    assert not re.search(r'(src|href)="(?!data:)', page)


def test_an_image_is_shown_three_ways_with_counts_by_line(workbook):
    _, page = shown(workbook, "paint")
    assert page.count("data:image/png") == 4
    assert '<td class="count">1,024</td>' in page


def test_a_students_text_stays_text(workbook):
    with workbook.file("greet.cu").open("a") as source:
        source.write("// </td><script>alert(1)</script>\n")
    _, page = shown(workbook, "greet")
    assert "must be configured" in page
    assert "<script>alert" not in page


def test_an_unknown_case_is_refused_with_the_known_ones(workbook):
    result = workbook.run("show", "twice", "--case", "n = 2")
    assert result.returncode == 2
    assert "n = 1; n = 33; n = 9001" in result.stderr


def test_a_long_array_is_shown_around_its_first_wrong_element():
    states = bytes(5000) + b"\x02"
    bars = as_bars(Comparison("c", states, [1.0] * 5000 + [4.0], [1.0] * 5001))
    assert (bars.theirs[-1], bars.difference[-1], bars.difference[0]) == (4.0, 3.0, 0)


def in_a_browser(page, script, folder):
    """The document, once the script has run."""
    (folder / "page.html").write_text(page.replace("</body>", script))
    options = ["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"]
    options += [f"--user-data-dir={folder}/profile"]
    command = [CHROMIUM, *options, folder / "page.html"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium")
def test_a_browser_steps_through_a_trace_and_follows_elements(workbook, tmp_path):
    workbook.file("twice.cu").write_text(SHORT_TILE)
    document = in_a_browser(shown(workbook, "twice")[1], READER, tmp_path)
    seen = json.loads(html.unescape(re.search('id="seen">(.*?)</pre>', document)[1]))
    assert seen["steps"] == [
        [
            step["line"],
            step["values"],
            [[a["element"], a["value"]] for a in step["reads"] + step["writes"]],
        ]
        for step in workbook.json("trace", "twice")["steps"]
    ]
    views = [(re.search(r"thread (\d+)", title)[1], line) for title, line in seen["views"]]
    assert views == [
        ("0", "3"),
        ("0", "5"),
        ("0", "3"),
        ("0", "10"),
        ("40", "6"),
        ("1", "3"),
        ("7", "11"),
    ]


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium")
def test_a_browser_draws_the_maps_and_names_the_thread_under_the_pointer(workbook, tmp_path):
    _, page = shown(workbook, "twice")
    document = in_a_browser(page, POINTER, tmp_path)
    assert document.count("<canvas") == 5
    assert "out[1]\nblock 0, thread 1, line 3" in document


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium")
def test_a_browser_draws_the_pictures_of_speed_with_the_exercises_own_first(workbook, tmp_path):
    manifest = workbook.root / "chapters/ch01_basics/chapter.toml"
    manifest.write_text(
        manifest.read_text().replace('.twice"\n', '.twice"\npictures = ["banks"]\n')
    )
    workbook.file("twice.cu").write_text(WASTEFUL)
    _, page = shown(workbook, "twice", "--case", "n = 9001")
    document = in_a_browser(page, MEASURER, tmp_path)
    seen = json.loads(html.unescape(re.search('id="seen">(.*?)</pre>', document)[1]))
    assert seen["order"] == ["banks", "sectors", "timeline", "divergence", "roofline"]
    assert seen["conflicts"] == pytest.approx([seen["first_lane"]] * 31, abs=1)
    assert (seen["sectors"], seen["spans"], seen["dots"]) == (32, ["other-work", "kernel"], 1)
    assert (min(seen["lanes"]), max(seen["lanes"]), seen["cut"]) == (8, 32, [])
    maps = embedded(page, "data-launch")["maps"]
    assert {each["width"] for each in maps if each["name"] == "tile"} == {32}
    assert "// <b>" not in page


def test_the_tasks_backticks_become_code(workbook):
    manifest = workbook.file("chapter.toml", "chapters/ch01_basics")
    manifest.write_text(manifest.read_text().replace("two threads", "`<<<1, 2>>>` & <b>"))
    workbook.run("show", "greet")
    page = (workbook.root / "pictures/ch01.greet.html").read_text()
    assert "Make <code>&lt;&lt;&lt;1, 2&gt;&gt;&gt;</code> &amp; &lt;b&gt; say hello." in page
