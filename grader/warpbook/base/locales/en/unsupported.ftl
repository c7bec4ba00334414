# What the simulator lacks. $name is one of CUDA's.
unsupported-name = The simulator does not support { $name }.
unsupported-attribute = The simulator does not support the cudaLaunchAttributeID { $number } on a kernel node.
unsupported-base-offset = The simulator does not support a base offset in a matrix descriptor.
unsupported-cluster-attribute = The simulator does not support a cluster's size as an attribute of a function or of a graph's node.
unsupported-tensor-map = The simulator does not support tensor maps that interleave, skip elements, round to TF32 or fill with NaN.
unsupported-edge-data = The simulator does not support data on the edges of a graph.
unsupported-extra-arguments = The simulator does not support kernel arguments passed in `extra`.
unsupported-in-kernel = The simulator does not support { $name } in device code.
unsupported-pool-attribute = The simulator does not support memory pool attributes other than cudaMemPoolAttrReleaseThreshold.
unsupported-resource-views = The simulator does not support resource views of textures.
unsupported-seamless-cubemaps = The simulator does not support seamless cubemaps.
unsupported-sparse-arrays = The simulator does not support CUDA arrays that are sparse or mapped later.
unsupported-srgb = The simulator does not support sRGB textures.
unsupported-texel-format = The simulator does not support channel formats other than signed, unsigned and float.
unsupported-without-ptx = The simulator does not support device code that lacks PTX for { $symbol }.

unsupported-library = The simulator does not support { $library }, and this toolkit lacks its header { $header }.
unsupported-library-call = The simulator does not support { $name }, a function of { $library }.
unsupported-element-type = The simulator does not support complex, unsigned or 8-bit floating-point elements in cuBLAS.
unsupported-generator = The simulator does not support { $type ->
        [121] CURAND_RNG_PSEUDO_MRG32K3A
        [141] CURAND_RNG_PSEUDO_MTGP32
        [142] CURAND_RNG_PSEUDO_MT19937
       *[other] cuRAND's quasirandom generators
    }. It has CURAND_RNG_PSEUDO_DEFAULT and CURAND_RNG_PSEUDO_PHILOX4_32_10.
unsupported-ordering = The simulator does not support CURAND_ORDERING_PSEUDO_SEEDED or CURAND_ORDERING_PSEUDO_DYNAMIC.

unsupported-instruction = The simulator does not support the PTX instruction `{ $instruction }`.
unsupported-instruction-here = The simulator does not support the PTX instruction `{ $instruction }` here: { $reason }.

# Each is a $reason.
unsupported-function = it calls `{ $function }`, which the simulator lacks
unsupported-variable = it uses the variable { $name }
unsupported-undefined = nothing defines `{ $name }`
unsupported-label = there is no label { $name }
unsupported-operand-kind = its operand { $name } is of the wrong kind
unsupported-few-operands = it has too few operands
unsupported-many-operands = it has too many operands
unsupported-wide-operand = it has a 128-bit operand
unsupported-narrow-address = it takes a 32-bit address
unsupported-guard = its guard is not a predicate
unsupported-vector-length = its vector has another length
unsupported-outside-parameter = it reaches outside the parameter
