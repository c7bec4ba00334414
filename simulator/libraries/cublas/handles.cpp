// Handles, their settings, and the names of statuses.
#include <array>

#include "libraries/cublas/blas_call.hpp"

namespace warpbook::sim::libraries::cublas {
namespace {

auto& contexts() {
  // Never destroyed: the program's static destructors may still destroy a handle.
  static auto& handles = *new LibraryHandles<Context, Status::not_initialized>("cublasCreate");
  return handles;
}

void require_valid(bool holds) {
  if (!holds) throw Status{Status::invalid_value};
}

Status with_context(const char* name, Handle handle, const std::function<void(Context&)>& body) {
  return run_exported(name, Status::internal_error,
                      [&](LibraryCall& call) { body(contexts().find(call, handle)); });
}

template <class T>
Status get_setting(const char* name, Handle handle, T Context::*setting, T* value) {
  return with_context(name, handle, [&](Context& context) {
    require_valid(value != nullptr);
    *value = context.*setting;
  });
}

template <class T>
Status set_setting(const char* name, Handle handle, T Context::*setting, T value, bool is_valid) {
  return with_context(name, handle, [&](Context& context) {
    require_valid(is_valid);
    context.*setting = value;
  });
}

struct StatusText {
  Status status;
  const char *name, *description;
};

// Programs print these, so they are cuBLAS's own.
StatusText text_of(Status status) {
  constexpr std::array<StatusText, 10> kTexts{{
      {Status::success, "CUBLAS_STATUS_SUCCESS", "success"},
      {Status::not_initialized, "CUBLAS_STATUS_NOT_INITIALIZED", "the library was not initialized"},
      {Status::alloc_failed, "CUBLAS_STATUS_ALLOC_FAILED", "the resource allocation failed"},
      {Status::invalid_value, "CUBLAS_STATUS_INVALID_VALUE",
       "an unsupported value or parameter was passed to the function"},
      {Status::arch_mismatch, "CUBLAS_STATUS_ARCH_MISMATCH",
       "the function requires an architectural feature absent from the device"},
      {Status::mapping_error, "CUBLAS_STATUS_MAPPING_ERROR",
       "an access to GPU memory space failed"},
      {Status::execution_failed, "CUBLAS_STATUS_EXECUTION_FAILED",
       "the function failed to launch on the GPU"},
      {Status::internal_error, "CUBLAS_STATUS_INTERNAL_ERROR", "an internal operation failed"},
      {Status::not_supported, "CUBLAS_STATUS_NOT_SUPPORTED",
       "the requested functionality is not supported"},
      {Status::license_error, "CUBLAS_STATUS_LICENSE_ERROR", "the license check failed"},
  }};
  for (const StatusText& text : kTexts) {
    if (text.status == status) return text;
  }
  return {status, "unrecognized status", "unrecognized status"};
}

}  // namespace

Status blas(const char* name, const char* parameters, Handle handle, cudaDataType type,
            const std::function<void(BlasCall&)>& body) {
  return run_exported(name, Status::execution_failed, [&](LibraryCall& runtime) {
    BlasCall call(runtime, contexts().find(runtime, handle), type, {name, parameters});
    body(call);
  });
}

extern "C" {

Status cublasCreate_v2(Handle* handle) {
  return run_exported("cublasCreate", Status::not_initialized, [&](LibraryCall& call) {
    call.require_usable();
    require_valid(call.check_on_host("handle", static_cast<void*>(handle), sizeof(Handle),
                                     "library-advice-address"));
    *handle = contexts().add({});
  });
}

Status cublasDestroy_v2(Handle handle) {
  return run_exported("cublasDestroy", Status::success, [&](LibraryCall& call) {
    contexts().destroy(call, handle);
    call.wait_for_device();
  });
}

// That of the toolkit, which cuBLAS's follows.
Status cublasGetVersion_v2(Handle /*handle*/, int* version) {
  if (version == nullptr) return Status::invalid_value;
  *version = CUDART_VERSION / 1000 * 10000 + CUDART_VERSION % 1000 * 10;
  return Status::success;
}

Status cublasGetProperty(libraryPropertyType type, int* value) {
  const std::array parts{CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10, 0};
  if (value == nullptr || static_cast<std::size_t>(type) >= parts.size())
    return Status::invalid_value;
  *value = parts.at(type);
  return Status::success;
}

Status cublasSetStream_v2(Handle handle, cudaStream_t stream) {
  return set_setting("cublasSetStream", handle, &Context::stream, stream, true);
}

Status cublasGetStream_v2(Handle handle, cudaStream_t* stream) {
  return get_setting("cublasGetStream", handle, &Context::stream, stream);
}

Status cublasSetPointerMode_v2(Handle handle, PointerMode mode) {
  return set_setting("cublasSetPointerMode", handle, &Context::pointer_mode, mode,
                     mode == PointerMode::host || mode == PointerMode::device);
}

Status cublasGetPointerMode_v2(Handle handle, PointerMode* mode) {
  return get_setting("cublasGetPointerMode", handle, &Context::pointer_mode, mode);
}

Status cublasSetMathMode(Handle handle, int mode) {
  constexpr int kModeBits = 0x1f;
  return set_setting(__func__, handle, &Context::math_mode, mode, (mode & ~kModeBits) == 0);
}

Status cublasGetMathMode(Handle handle, int* mode) {
  return get_setting(__func__, handle, &Context::math_mode, mode);
}

Status cublasSetAtomicsMode(Handle handle, int mode) {
  return set_setting(__func__, handle, &Context::atomics_mode, mode, mode == 0 || mode == 1);
}

Status cublasGetAtomicsMode(Handle handle, int* mode) {
  return get_setting(__func__, handle, &Context::atomics_mode, mode);
}

// No routine here needs one.
Status cublasSetWorkspace_v2(Handle handle, void* /*workspace*/, std::size_t /*bytes*/) {
  return with_context("cublasSetWorkspace", handle, [](Context&) {});
}

const char* cublasGetStatusName(Status status) { return text_of(status).name; }
const char* cublasGetStatusString(Status status) { return text_of(status).description; }

}  // extern "C"

}  // namespace warpbook::sim::libraries::cublas
