#include "core/nn/decoder/guard.h"

#include "core/base/message.h"

#include <c10/core/InferenceMode.h>
#include <c10/util/Exception.h>

namespace revprobe {
namespace {

Error outOfMemory() {
    return Error("Out of memory. Finished pairs are saved. Close other programs and probe again, or set a lower "
                 "memory limit so that the model is read a layer at a time, or choose a smaller model.");
}

} // namespace

void runGuarded(const std::function<void()>& work) {
    const c10::InferenceMode inference;
    try {
        work();
    } catch (const std::bad_alloc&) {
        throw outOfMemory();
    } catch (const c10::OutOfMemoryError&) {
        throw outOfMemory();
    } catch (const c10::Error& error) {
        const std::string_view cause = error.what_without_backtrace();
        // The CPU allocator, cuBLAS and the CUDA runtime report it in words only.
        for (const char* words : {"can't allocate memory", "ALLOC_FAILED", "out of memory"}) {
            if (cause.find(words) != std::string_view::npos) {
                throw outOfMemory();
            }
        }
        throw Error("libtorch failed: %1", cause);
    }
}

} // namespace revprobe
