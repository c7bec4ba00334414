from warpbook.base.messages import render
from warpbook.teach.proof.sanitizing import complaints_in

HEAD = "========= COMPUTE-SANITIZER\n"
CLEAN = HEAD + "========= ERROR SUMMARY: 0 errors\n"


def test_only_a_summary_of_nothing_in_every_log_is_clean():
    no_hazards = HEAD + "========= RACECHECK SUMMARY: 0 hazards displayed (0 errors, 0 warnings)"
    assert complaints_in([CLEAN, no_hazards]) == ""
    assert "10 errors" in render(
        complaints_in([CLEAN, HEAD + "========= ERROR SUMMARY: 10 errors"])
    )
    assert complaints_in([CLEAN, HEAD]) != ""
    assert complaints_in([]) != ""


def test_it_needs_a_gpu(workbook):
    result = workbook.run("verify", "--sanitize")
    assert (result.returncode, "no usable GPU" in result.stderr) == (2, True)
