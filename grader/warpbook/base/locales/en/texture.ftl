# Textures, surfaces and CUDA arrays. A texel is one element of any of them.
texture-kind = { $kind ->
        [surface] surface
       *[texture] texture
    }
texture-object = { $line ->
        [0] a { texture-kind } object
       *[other] the { texture-kind } object created at { $file }:{ $line }
    }
texture-bytes = { $bytes ->
        [one] { $bytes } byte
       *[other] { $bytes } bytes
    }
texture-size = { $size ->
        [one] { $size } byte
       *[other] { $size } bytes
    }
texture-side = { $side ->
        [source] source
       *[destination] destination
    }
texture-access = { CAPITALIZE($thread) } { $access ->
       *[read] reads
        [write] writes
    }
texture-shape = { $depth ->
        [1] { $width } x { $height }
       *[other] { $width } x { $height } x { $depth }
    } elements, with { texture-bytes } in a row
texture-geometry = { $geometry ->
        [buffer] linear memory
        [line] a 1D array
        [volume] a 3D array
        [layered-line] a layered 1D array
        [layered-plane] a layered 2D array
        [cube] a cubemap
        [layered-cube] a layered cubemap
       *[plane] a 2D array or pitched memory
    }

## In a kernel.

texture-no-object = { CAPITALIZE($thread) } uses { HEX($handle) } as a { texture-kind } object, but no { texture-kind } object has that value.
texture-advice-create = Call { $kind ->
        [surface] cudaCreateSurfaceObject
       *[texture] cudaCreateTextureObject
    } before the launch, check that it succeeds, and give the kernel the object that it sets.

texture-destroyed = { CAPITALIZE($thread) } uses { $object }, which was destroyed { $line ->
        [0] before the launch
       *[other] at { $file }:{ $line }
    }.
texture-advice-destroy-later = Destroy an object only after the last kernel that uses it.

texture-wrong-geometry = { CAPITALIZE($thread) } uses { $object } as { $used }, but its resource is { $actual }.
texture-advice-geometry = Use the function that fits the resource: tex1Dfetch is for linear memory alone, and tex1D for arrays. An array's extent has a 0 for each axis that it lacks.

texture-gives-integers = { CAPITALIZE($thread) } fetches floats from { $object }, which returns integers. Their bits are not converted.
texture-gives-floats = { CAPITALIZE($thread) } fetches integers from { $object }, which returns floats. Their bits are not converted.
texture-advice-type = Fetch the type of the channel descriptor. Halves, and integers that are read with cudaReadModeNormalizedFloat, are fetched as floats.

texture-surface-misaligned = { texture-access } { texture-size } at x = { $x } of { $object }, but x must be a multiple of { $size }.
texture-advice-x-in-bytes = A surface's x is in bytes: multiply the column by sizeof of one element.

texture-outside-surface = { texture-access } { texture-size } at x = { $x }, y = { $y }, z = { $z } of { $object }, which has { $shape }.
texture-advice-guard-surface = Let a thread go on only if it is inside the surface, or pass cudaBoundaryModeClamp or cudaBoundaryModeZero. Only x is in bytes.

## Arrays.

texture-bad-format = { $call } was given a channel descriptor of { $x }, { $y }, { $z } and { $w } bits, which is no format for its kind of number.
texture-advice-format = An element has 1, 2 or 4 equal channels: integers of 8, 16 or 32 bits, or floats of 16 or 32. Store a float3 as a float4, and a double as an int2.

texture-bad-extent = { $call } was given an extent of { $width } x { $height } x { $depth }, which no array with these flags can have.
texture-array-too-large = { $call } was given an extent of { $width } x { $height } x { $depth }, which is beyond the GPU's limits.
texture-advice-extent = The extent is in elements, with a 0 for each axis that the array lacks. Layers, and the six square faces of a cubemap, count as depth.

texture-no-array = { $call } was given something that is not a CUDA array of the kind that it takes.
texture-advice-allocate-array = Allocate the array first, and check that this succeeded. Memory from cudaMalloc is no CUDA array: its resource type is cudaResourceTypeLinear or cudaResourceTypePitch2D.

texture-freed-array = { $call } was given { $buffer }.

texture-free-level = { $call } was given a level of a mipmapped array.
texture-advice-free-mipmap = cudaFreeMipmappedArray frees all levels together.

## Copies.

texture-copy-outside-array = { $call } copies { $bytes } bytes x { $height } x { $depth } from byte { $x }, row { $y }, slice { $z } of its { texture-side }, but that array has { $shape }.
texture-copy-past-array = { $call } copies { texture-bytes } from byte { $x }, row { $y } of its { texture-side }, but that array has { $shape }.
texture-copy-width-in-texels = { $call } copies only { $width } of the { $bytes } bytes in each row of the array. That is the number of elements in a row: was the width meant in bytes?
texture-advice-copy-2d = In this call, widths and x offsets are in bytes, and heights in rows. The width that allocates an array is in elements.
texture-advice-copy-3d = When a CUDA array takes part, the extent and the position in the array are in elements, not bytes. An axis that the array lacks has an extent of 1.
texture-advice-pitch = A pitch is the distance in bytes from one row's start to the next: at least the row's elements times sizeof of one.

texture-copy-short-slices = { $call } needs { $rows } rows in each slice, but its pitched pointer has a ysize of { $height }.
texture-advice-pitched-pointer = make_cudaPitchedPtr takes the pointer, the pitch in bytes, the width and the height.

texture-copy-array-and-pointer = { $call } was given both an array and a pointer for one side of the copy.
texture-advice-clear-parameters = Start from `cudaMemcpy3DParms copy = {"{}"};`, and set either the array or the pointer of each side.

texture-copy-unlike-arrays = { $call } was given two arrays whose elements differ in size.
texture-advice-same-format = Allocate both with the same channel descriptor.

texture-copy-direction = { $call } was given a direction that puts a CUDA array on the host.
texture-advice-direction = An array is on the device: use cudaMemcpyHostToDevice to fill it, cudaMemcpyDeviceToHost to read it, or cudaMemcpyDeviceToDevice.

## Creating an object.

texture-bad-descriptor = { $call } was given a resource type, an address mode or a filter mode that does not exist.
texture-advice-clear-descriptors = Set each descriptor to zero before filling it in, as in `cudaTextureDesc how = {"{}"};`.

texture-null-pointer = { $call } was given a resource whose devPtr is a null pointer.

texture-misaligned-start = { $call } was given a devPtr that is not a multiple of { $alignment }.
texture-advice-start = Pass the pointer that cudaMalloc or cudaMallocPitch set, and add any offset to the coordinates instead.

texture-misaligned-pitch = { $call } was given a pitch of { $pitch }, which is not a multiple of { $alignment } bytes.
texture-advice-malloc-pitch = Allocate the rows with cudaMallocPitch, and pass the pitch that it sets.

texture-bad-rows = { $call } was given { $width } x { $height } elements of { texture-size }, which make no rows with a pitch of { $pitch }.
texture-advice-pitched-resource = Set the width and the height in elements. Only the pitch is in bytes.

texture-too-large = { $call } was given { $width } x { $height } elements, or a pitch, beyond the GPU's limits.
texture-advice-limits = Check the sizes, or split the data between several textures.

texture-cannot-normalize = { $call } was told cudaReadModeNormalizedFloat, which is only for integers of 8 or 16 bits.
texture-advice-element-type = Use cudaReadModeElementType. Coordinates from 0 to 1 are another setting, normalizedCoords.

texture-cannot-filter = { $call } was told cudaFilterModeLinear for a texture that returns integers.
texture-advice-filter-floats = Use cudaFilterModePoint, store floats, or read integers of 8 or 16 bits with cudaReadModeNormalizedFloat.

texture-surface-needs-array = { $call } was given a resource that is not a CUDA array.
texture-surface-needs-flag = { $call } was given an array that lacks the flag cudaArraySurfaceLoadStore, which CUDA's rules require.
texture-advice-surface-array = Allocate an array with the flag cudaArraySurfaceLoadStore, and use cudaResourceTypeArray.
