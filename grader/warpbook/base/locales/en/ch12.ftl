ch12-stale-event =
    the answer is right, but an event was recorded by an earlier call
    Record both each time.
ch12-negative-time =
    the answer is right, but the time is negative
    Give cudaEventElapsedTime the earlier event first.
ch12-kernel-outside-events =
    the answer is right, but nothing keeps { $kernel } between the two events
    Record them in the kernel's own stream.
ch12-time-includes =
    the answer is right, but the time includes { $step }
    The events are recorded on lines { $start } and { $stop }. Only the kernel belongs between them.
ch12-nothing-timed =
    the answer is right, but no kernel runs between the two events
    Record one before the launch, and the other after it.
ch12-no-events =
    the answer is right, but the time does not come from events
    The host's clock sees when a launch or a wait returns. Only the GPU knows when the kernel began and ended.
ch12-no-elapsed-time =
    the answer is right, but cudaEventElapsedTime never gave a time
    It has one only once the GPU has reached both events. Does the host wait for that?
ch12-other-time =
    the answer is right, but the time returned is not that of one run of the kernel
    Return what the events around it measured, which is in milliseconds already.
ch12-outside-graph =
    the answer is right, but { $kernel } is launched by itself, not by a graph
    The host pays for each such launch, again in every step.
ch12-no-launch = the answer is right, but no kernel was launched
ch12-many-graphs =
    the answer is right, but a graph is instantiated { $count } times
    That costs more than the launches that it saves. Do it once, before the loop.
ch12-many-graph-launches =
    the answer is right, but there are { $launches } graph launches for { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
    Put both kernels in one graph.
ch12-no-replay =
    the answer is right, but the graph holds all { $steps } steps and runs once
    Recording a kernel costs as much as launching it. Only a replay saves time.
ch12-graphs-in-order = Graph launches in one stream follow each other anyway.
ch12-missing-kernels =
    the result is wrong: { $kernels ->
        [one] { $kernels } kernel
       *[other] { $kernels } kernels
    } ran, and not { $expected }
    The graph was launched { $launches ->
        [one] { $launches } time
       *[other] { $launches } times
    }. Work that is being captured does not run.
ch12-let-a-stream-wait = Let a stream do the waiting, so that the host is free.
ch12-no-overlap =
    the answer is right, but amplify and soften cannot overlap
    { $reason }
ch12-no-join =
    the answer is right, but no event joins the streams
    The default stream would also wait for other work in the program, and hold it up.
ch12-stream-keeps-order = The stream keeps the three in order, so the host need not.
ch12-blocking-copy =
    the answer is right, but cudaMemcpy holds the host up, whatever the memory
    Queue the copy back as well, and wait afterwards.
ch12-idle =
    the answer is right, but the GPU runs out of work between chunks
    In { $wait } the host waits for all that it has queued, and only then queues more.
ch12-copies-alone =
    the answer is right, but { $alone } of { $copies } copies to the { $to ->
        [device] device
       *[host] host
    } can overlap no kernel
    Take { $copy } and { $kernel } of another chunk.
    { $reason }
ch12-long-chain =
    the answer is right, but most chunks still go in single file
    Of the { $steps } kernels and copies to the { $to ->
        [device] device
       *[host] host
    }, { $longest } must run one after another. Do the chunks take the streams in turn, to the end?
ch12-copy-too-large = the answer is right, but { $copy } moves { $bytes } bytes, and a chunk has { $chunk_bytes }
ch12-kernel-missing =
    the kernel `{ $kernel }` never ran
    Keep the kernels that the exercise gives.
ch12-pageable =
    the answer is right, but { $copy } uses pageable memory
    The GPU cannot reach such memory by itself, so the host has to help with the copy.
ch12-too-little-copied =
    the answer is right, but only { $moved } of { $bytes } bytes were copied to the { $to ->
        [host] host
       *[device] device
    }
    The task is to copy the data in, compute in device memory, and copy it out.
ch12-early-wait =
    the answer is right, but the host waits in { $wait } before it has queued { $step }
    { $advice }
ch12-not-awaited =
    the function returns without having waited for { $step }
    It has been queued, but it may not have happened yet.
ch12-idle-until-launch = The GPU then stands idle until the host has woken up and launched it.
ch12-waits-too-long =
    the answer is right, but { $wait } also waits for { $kernel }
    The count is there sooner. Wait for the point just after its copy.
ch12-wrong-count =
    count_and_clip returned { $actual }, not { $expected }
    Before the call, *host_count was -1.
