// Graphs that allocate, free, record events and wait for them, and the attributes of their kernels.
#include <initializer_list>

#include "show.cuh"

cudaStream_t stream, other;
int* result;

__global__ void put(int* to, int value) { *to = value; }
__global__ void add(int* to, const int* from) { *to += *from; }

void show_result() {
  int value = 0;
  SHOW(cudaDeviceSynchronize());
  cudaMemcpy(&value, result, 4, cudaMemcpyDeviceToHost);
  VALUE(value);
}

void show_types(cudaGraph_t graph) {
  cudaGraphNode_t nodes[8];
  size_t count = 8;
  cudaGraphGetNodes(graph, nodes, &count);
  for (size_t i = 0; i < count; ++i) {
    cudaGraphNodeType type;
    cudaGraphNodeGetType(nodes[i], &type);
    printf("%d ", type);
  }
  printf("\n");
}

void show_use() {
  unsigned long long used = 0, reserved = 0;
  cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrUsedMemCurrent, &used);
  cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrReservedMemCurrent, &reserved);
  printf("%llu used, %llu reserved\n", used, reserved);
}

void captured_allocation() {
  int* scratch;
  cudaGraph_t graph, copy;
  cudaGraphExec_t executable, second;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SHOW(cudaMallocAsync(&scratch, 4, stream));
  put<<<1, 1, 0, stream>>>(scratch, 5);
  add<<<1, 1, 0, stream>>>(result, scratch);
  SHOW(cudaFreeAsync(scratch, stream));
  SHOW(cudaStreamEndCapture(stream, &graph));
  show_types(graph);
  SHOW(cudaGraphClone(&copy, graph));
  SHOW(cudaGraphInstantiate(&executable, graph, 0));
  SHOW(cudaGraphInstantiate(&second, graph, 0));
  for (int i = 0; i < 3; ++i) SHOW(cudaGraphLaunch(executable, stream));
  show_result();
  show_use();
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
  SHOW(cudaDeviceGraphMemTrim(0));
  show_use();
}

void allocation_that_outlives_its_graph(unsigned long long flags) {
  cudaGraph_t graph, freeing;
  cudaGraphExec_t executable, frees;
  cudaGraphNode_t allocation, node;
  cudaGraphCreate(&graph, 0);
  cudaMemAllocNodeParams wanted{}, stored{};
  wanted.poolProps.allocType = cudaMemAllocationTypePinned;
  wanted.poolProps.location.type = cudaMemLocationTypeDevice;
  wanted.bytesize = 400;
  SHOW(cudaGraphAddMemAllocNode(&allocation, graph, nullptr, 0, &wanted));
  SHOW(cudaGraphMemAllocNodeGetParams(allocation, &stored));
  VALUE(stored.dptr == wanted.dptr && stored.bytesize == 400);
  int *buffer = static_cast<int*>(wanted.dptr), value = 100, *freed;
  void* arguments[] = {&buffer, &value};
  const cudaKernelNodeParams kernel{reinterpret_cast<void*>(put), 1, 1, 0, arguments};
  cudaGraphAddKernelNode(&node, graph, &allocation, 1, &kernel);
  SHOW(cudaGraphInstantiateWithFlags(&executable, graph, flags));
  SHOW(cudaGraphLaunch(executable, stream));
  SHOW(cudaGraphLaunch(executable, stream));  // A mistake.
  add<<<1, 1, 0, stream>>>(result, buffer);
  SHOW(cudaFreeAsync(buffer, stream));
  SHOW(cudaGraphLaunch(executable, stream));
  show_result();
  SHOW(cudaFree(buffer));
  cudaGraphCreate(&freeing, 0);
  SHOW(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, result));  // A mistake.
  SHOW(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, buffer));
  SHOW(cudaGraphMemFreeNodeGetParams(node, &freed));
  VALUE(freed == buffer);
  SHOW(cudaGraphAddMemFreeNode(&node, freeing, nullptr, 0, buffer));  // A mistake.
  SHOW(cudaGraphInstantiate(&frees, freeing, 0));
  SHOW(cudaGraphLaunch(frees, stream));  // A mistake.
  for (int i = 0; i < 2; ++i) {
    SHOW(cudaGraphLaunch(executable, stream));
    add<<<1, 1, 0, stream>>>(result, buffer);
    SHOW(cudaGraphLaunch(frees, stream));
  }
  show_result();
}

void events() {
  cudaEvent_t start, written, stored;
  cudaEventCreate(&start);
  cudaEventCreate(&written);
  SHOW(cudaEventRecordWithFlags(start, stream, cudaEventRecordExternal));
  cudaGraph_t producer, consumer;
  cudaGraphExec_t produce, consume;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  SHOW(cudaEventRecordWithFlags(start, stream, cudaEventRecordExternal));
  put<<<1, 1, 0, stream>>>(result, 21);
  SHOW(cudaEventRecordWithFlags(written, stream, cudaEventRecordExternal));
  cudaStreamEndCapture(stream, &producer);
  cudaStreamBeginCapture(other, cudaStreamCaptureModeGlobal);
  SHOW(cudaStreamWaitEvent(other, written, cudaEventWaitExternal));
  add<<<1, 1, 0, other>>>(result, result);
  cudaStreamEndCapture(other, &consumer);
  show_types(producer);
  show_types(consumer);
  cudaGraphInstantiate(&produce, producer, 0);
  cudaGraphInstantiate(&consume, consumer, 0);
  cudaGraphLaunch(produce, stream);
  cudaGraphLaunch(consume, other);
  show_result();
  float milliseconds = -1;
  SHOW(cudaEventElapsedTime(&milliseconds, start, written));
  VALUE(milliseconds >= 0);

  cudaGraphNode_t wait, record;
  SHOW(cudaGraphAddEventWaitNode(&wait, consumer, nullptr, 0, start));
  SHOW(cudaGraphAddEventRecordNode(&record, consumer, &wait, 1, start));
  SHOW(cudaGraphEventRecordNodeSetEvent(record, written));
  SHOW(cudaGraphEventRecordNodeGetEvent(record, &stored));
  VALUE(stored == written);
  SHOW(cudaGraphEventWaitNodeGetEvent(wait, &stored));
  VALUE(stored == start);
  SHOW(cudaGraphEventWaitNodeGetEvent(record, &stored));
  SHOW(cudaGraphEventWaitNodeSetEvent(record, start));
}

void attributes() {
  cudaDeviceProp gpu;
  cudaGetDeviceProperties(&gpu, 0);
  size_t persisting = 0;
  SHOW(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 1 << 30));
  SHOW(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, gpu.persistingL2CacheMaxSize));
  cudaDeviceGetLimit(&persisting, cudaLimitPersistingL2CacheSize);
  VALUE(persisting > 0 && persisting == gpu.persistingL2CacheMaxSize);

  cudaStreamAttrValue value{};
  cudaAccessPolicyWindow& window = value.accessPolicyWindow;
  window = {result, 4, 1.5f, cudaAccessPropertyPersisting, cudaAccessPropertyStreaming};
  SHOW(cudaStreamSetAttribute(other, cudaStreamAttributeAccessPolicyWindow, &value));
  window.hitRatio = 0.5f;
  SHOW(cudaStreamSetAttribute(other, cudaStreamAttributeAccessPolicyWindow, &value));
  window.missProp = cudaAccessPropertyPersisting;
  SHOW(cudaStreamSetAttribute(other, cudaStreamAttributeAccessPolicyWindow, &value));
  value.priority = -100;
  SHOW(cudaStreamSetAttribute(other, cudaLaunchAttributePriority, &value));
  SHOW(cudaStreamSetAttribute(other, cudaLaunchAttributeCooperative, &value));
  value.syncPolicy = cudaSyncPolicyYield;
  SHOW(cudaStreamSetAttribute(other, cudaStreamAttributeSynchronizationPolicy, &value));
  SHOW(cudaStreamCopyAttributes(stream, other));
  value = {};
  SHOW(cudaStreamGetAttribute(stream, cudaStreamAttributeSynchronizationPolicy, &value));
  VALUE(value.syncPolicy);

  cudaGraph_t graph;
  cudaGraphNode_t nodes[2];
  size_t count = 2;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  for (int i = 0; i < 2; ++i) put<<<1, 1, 0, stream>>>(result, i);
  cudaStreamEndCapture(stream, &graph);
  cudaGraphGetNodes(graph, nodes, &count);
  SHOW(cudaGraphKernelNodeGetAttribute(nodes[0], cudaLaunchAttributeAccessPolicyWindow, &value));
  VALUE(window.base_ptr == result && window.hitRatio == 0.5f);
  SHOW(cudaGraphKernelNodeGetAttribute(nodes[0], cudaLaunchAttributeSynchronizationPolicy, &value));
  value.cooperative = 1;
  SHOW(cudaGraphKernelNodeSetAttribute(nodes[0], cudaLaunchAttributeCooperative, &value));
  SHOW(cudaGraphKernelNodeCopyAttributes(nodes[1], nodes[0]));
  for (const auto id : {cudaLaunchAttributeCooperative, cudaLaunchAttributePriority}) {
    SHOW(cudaGraphKernelNodeGetAttribute(nodes[1], id, &value));
    VALUE(value.priority);
  }
  SHOW(cudaCtxResetPersistingL2Cache());
}

int main() {
  cudaStreamCreate(&stream);
  cudaStreamCreate(&other);
  cudaMalloc(&result, 4);
  cudaMemset(result, 0, 4);
  captured_allocation();
  allocation_that_outlives_its_graph(0);
  allocation_that_outlives_its_graph(cudaGraphInstantiateFlagAutoFreeOnLaunch);
  events();
  attributes();
  cudaFree(result);
}
