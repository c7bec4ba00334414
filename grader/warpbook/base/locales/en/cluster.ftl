# Thread block clusters.
cluster-no-such-block = { CAPITALIZE($thread) } reaches for the shared memory of rank { $rank ->
        [16] 16 or more
       *[other] { $rank }
    }, but its cluster has { $blocks ->
        [one] only { $blocks } block
       *[other] { $blocks } blocks
    }.
cluster-other-size = `{ $kernel }` never ran: its __cluster_dims__ and its launch do not settle on one size of cluster.
cluster-advice-size = Give the cluster's size once, with __cluster_dims__ or with cudaLaunchAttributeClusterDimension. Ranks count from 0 in each cluster, unlike blockIdx.

cluster-too-large = `{ $kernel }` never ran: its clusters have { $cluster } blocks, and the limit is { $limit }.
cluster-advice-portable = Clusters need sm_90, and hold up to 8 blocks, or 16 with cudaFuncAttributeNonPortableClusterSizeAllowed.

cluster-does-not-divide = `{ $kernel }` never ran: its grid of { $grid } blocks is not made of whole clusters of { $cluster }.
cluster-advice-round-up = A grid is counted in blocks. Round it up to a multiple of the cluster's size, along each axis.

cluster-may-have-exited = { CAPITALIZE($thread) } uses { $target } in block { $owner }. Nothing keeps that block from exiting first, and its shared memory goes with it.
cluster-advice-sync-at-end = Put a cluster.sync() after the last access to another block's shared memory, where every block reaches it before it exits.

cluster-may-not-have-started = { CAPITALIZE($thread) } uses { $target } in block { $owner }, which may not have started yet.
cluster-advice-sync-at-start = Put a cluster.sync() before the first access to another block's shared memory.
