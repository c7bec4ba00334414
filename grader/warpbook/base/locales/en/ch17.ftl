ch17-rounded = The errors are small. Was a sum or a product rounded to 16 bits on the way? Round once, at the end, to the nearest bf16.
ch17-shape = a is { $m } x { $k } and b is { $n } x { $k }. An element of c comes from a row of each.
ch17-no-tensor-cores =
    the answer is right, but the tensor cores did { $done } of its { $needed } multiply-adds
    Let them do the whole product.
ch17-tile-corners = Does each load and store get its fragment's corner, and the row length of the array that it lies in, padding included?
ch17-fragments = Compare each of a lane's six registers with the lesson's figure. Which row does it come from, and which two steps along k?
ch17-wmma =
    the answer is right, but it multiplies with WMMA
    This exercise is about the instruction below it: use mma_m16n8k16.
ch17-squares = Lanes 8i to 8i + 7 choose the 8 x 8 square that lands in register i. Which square does the product expect there?
ch17-no-ldmatrix =
    the answer is right, but ordinary loads fill some of its fragments
    Load those of both a and b with ldmatrix.
ch17-same-places = Does every load look for a chunk in the place where the store put it?
ch17-which-buffer = Follow one tile: which buffer is it copied to, which wait covers that copy, and in which round is it read?
ch17-no-cp-async =
    the answer is right, but it has no cp.async
    An ordinary copy holds its thread up until the data has come. Fetch the tiles with cp_async.
ch17-no-overlap =
    the answer is right, but every copy is waited for before the next product begins
    The second buffer then gains nothing. Let the next tiles stay on their way while these are multiplied.
ch17-not-fused =
    the layer takes { $launches } launches, and should take one
    Between two launches the product is rounded, written to global memory and read back.
ch17-which-bias = Which column of c does each of a lane's sums belong to? Its bias is added first, and ReLU comes after.
ch17-no-ptx = the check cannot read the answer's optimised PTX. Keep all of the kernels in one .cu file.
ch17-impossible-element =
    { $written ->
        [no] { $name }[{ $index }] was never written
       *[yes] { $name }[{ $index }] is { $actual }, which no sum of these products can be
    }
