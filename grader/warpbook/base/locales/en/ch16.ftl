ch16-ties = The values are right, but not where they came from. Among equal values, does the search put those of a first, as the merging loop does?
ch16-case-diamond = a source with { $middle } neighbours, which all lead to one last vertex
ch16-unreached = A distance of -1 is kUnreached.
ch16-planes-of-out = z is image * filters + filter.
ch16-skipped-places = With a stride, the filter does not stop everywhere. Which of its weights ever lie on this pixel?
ch16-all-images = Every image of the batch uses the same weights.
ch16-same-size = At the same size the picture should not change. Where in a texture is the centre of pixel 0?
ch16-blend-and-edges = If only the edges are wrong, look at the address mode. If it is all over, look at the filter mode and the coordinates.
ch16-no-texture =
    the answer is right, but no kernel reads a texture
    Fetch the shades with tex2D.
ch16-asked-the-host =
    the answer is right, but something was copied to the host
    Let the kernel decide what to launch.
ch16-by-columns = cuBLAS takes neighbours in memory to be neighbours in a column. Which matrices does it see here, and how does it store their product?
ch16-out-of-order = { $name }[{ $index }] is { $actual }, which is less than the { $expected } before it
ch16-other-keys = the keys in sorted are in order, but they are not those that went in
