ch04-colours = The colours were { $outside } outside and { $inside } inside.
ch04-constructor = Does Complex(a, b) still make the number a + bi?
ch04-escape-step =
    The step that takes |z|^2 past 1000 does not count as survived.
    Each step computes both new parts of z from the old re and the old im.
ch04-cpu-launched =
    render_on_cpu launched a kernel
    Let the CPU compute this picture by itself.
ch04-cpu-loops = render_on_cpu needs no kernel: plain loops will do.
ch04-case-host-call = calling escape_time itself from the host, which needs it compiled for the host
ch04-case-on-cpu = { $case }, render_on_cpu
ch04-wrong-corner = pixel (0, 0) of { $case }: expected { $expected }, got { $actual }
ch04-palette =
    The palette had { $colours } colours. A pixel that survives all { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    } is (0, 0, 0, 255).
ch04-plane = In this view, neighbouring pixels are { $spacing } apart, and 0 lies at x = { $x }, y = { $y }.
ch04-row-bytes = A pixel takes 4 bytes, so a row of this picture takes { $bytes }.
ch04-smooth-formula = Try your formula by hand: |z|^2 = 1000 must give n + 1, and a million must give n.
