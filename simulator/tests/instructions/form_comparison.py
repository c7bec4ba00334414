"""Compares a suite's results with a recorded summary."""

import math

from form_inputs import as_float, bits_of, rows_of


def close(form, first_source, found, expected):
    """Whether two results of an approximate form agree. All three are raw bits."""
    tolerance = form.tolerance
    if abs(as_float(form.sources[0], first_source)) > tolerance.largest_input:
        return True
    a, b = as_float(form.result, found), as_float(form.result, expected)
    if math.isnan(a) or math.isnan(b):
        return math.isnan(a) and math.isnan(b)
    same_sign = (found ^ expected) >> bits_of(form.result) - 1 == 0
    return (same_sign and abs(found - expected) <= tolerance.ulps) or abs(
        a - b
    ) < tolerance.absolute


def differences(suite, results, recorded):
    """A sentence for each form whose results are not the GPU's."""
    types = {form.sources[0] for form in suite.forms}
    first_sources = {name: [row[0] for row in rows_of(name)] for name in types}
    on_gpu = {name: values for name, *values in map(str.split, recorded.splitlines())}
    for form, line in zip(suite.forms, suite.summary(results).splitlines(), strict=True):
        name, *values = line.split()
        recorded_values = on_gpu[name]
        if not form.tolerance:
            if values != recorded_values:
                yield f"{name} has another digest"
            continue
        for source, a, b in zip(
            first_sources[form.sources[0]], values, recorded_values, strict=False
        ):
            if not close(form, source, int(a, 16), int(b, 16)):
                yield f"{name} of {source:x} gives {a}, and the GPU {b}"
