# The noun phrases of the simulator's sentences. Line 0 is an unknown one.
name-line = { $line ->
        [0] an unknown line
       *[other] { $file }:{ $line }
    }
name-place = { $line ->
        [0] in library code
       *[other] at { $file }:{ $line }
    }
name-thread = thread { $thread } of block { $block }

name-size = { $bytes ->
        [one] { $bytes } byte
       *[other] { $bytes } bytes
    }
name-buffer = `{ $name }` ({ name-size })
name-unnamed-buffer = { $line ->
        [0] the { $bytes }-byte buffer
       *[other] the { $bytes }-byte buffer allocated at { $file }:{ $line }
    }
name-cuda-array = { $line ->
        [0] the { $bytes }-byte CUDA array
       *[other] the { $bytes }-byte CUDA array allocated at { $file }:{ $line }
    }
name-freed-buffer = { $line ->
        [0] { $buffer }, which was freed
       *[other] { $buffer }, which was freed at { $file }:{ $line }
    }
name-unallocated-buffer = { $buffer }, whose allocation node has not run yet
name-buffer-on-device = { $buffer } on the device
name-grid-barrier = the grid's barrier ({ name-size })
name-host-memory = host memory
name-parameters = the kernel's parameters ({ name-size })
name-local-array = a local array or variable of { name-size }
name-local-element = a local variable or array element
name-shared-memory = the block's shared memory
name-shared-variable = the shared variable `{ $name }`
name-shared-array = the shared array `{ $name }`
name-static-shared-array = the shared array `{ $name }` ({ name-size })
name-dynamic-shared-array = the dynamic shared array `{ $name }` ({ name-size })
name-byte = byte { $byte } of { $buffer }
name-element = element { $element } (byte { $byte }) of { $buffer }

name-kernel = the kernel `{ $name }`
name-call = the { $name }
name-graph-node = the node from { $name }
name-operation-at = { $operation } { $place }
name-child = { $operation } started { name-place }
name-earlier-call = an earlier call from this line
