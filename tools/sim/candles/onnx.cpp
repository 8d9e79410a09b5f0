#include "candles/onnx.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

#define ORT_API_MANUAL_INIT
#include <onnxruntime/onnxruntime_cxx_api.h>

namespace sim::dollhouse {
namespace {

constexpr const char* kInputName = "question";
constexpr const char* kOutputName = "answer";

// It is opened here and not linked, so that a command with no network does not wait for its 26 MB to load.
std::optional<core::Error> open_runtime() {
    void* const library = dlopen(FIRELIGHT_ONNXRUNTIME, RTLD_LAZY);
    void* const entry = library != nullptr ? dlsym(library, "OrtGetApiBase") : nullptr;
    if (entry == nullptr) return core::Error{fmt::format("needs ONNX Runtime: {}", dlerror())};
    const OrtApi* const api = reinterpret_cast<decltype(&OrtGetApiBase)>(entry)()->GetApi(ORT_API_VERSION);
    if (api == nullptr) return core::Error{"needs a newer ONNX Runtime than " FIRELIGHT_ONNXRUNTIME};
    Ort::InitApi(api);
    return std::nullopt;
}

class Runner {
  public:
    explicit Runner(std::string_view onnx) {
        env_.DisableTelemetryEvents();
        Ort::SessionOptions options;
        options.SetIntraOpNumThreads(1).SetInterOpNumThreads(1);
        session_ = Ort::Session(env_, onnx.data(), onnx.size(), options);
    }

    [[nodiscard]] bool has_our_names() const {
        return session_.GetInputNames() == std::vector<std::string>{kInputName} &&
               session_.GetOutputNames() == std::vector<std::string>{kOutputName};
    }

    void ask(std::span<const float> question, std::span<float> answer) try {
        std::vector<float> numbers(question.begin(), question.end());
        const std::array<std::int64_t, 2> shape{1, std::ssize(numbers)};
        const auto input =
            Ort::Value::CreateTensor(memory_, numbers.data(), numbers.size(), shape.data(), shape.size());
        Ort::Value output{nullptr};
        session_.Run(Ort::RunOptions{nullptr}, &kInputName, &input, 1, &kOutputName, &output, 1);

        const auto given = output.GetTensorTypeAndShapeInfo();
        if (given.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
            throw BadAnswer("its answer is not float32");
        if (given.GetElementCount() != answer.size())
            throw BadAnswer(fmt::format("its answer at stage {} has the wrong width: {} numbers, not {}",
                                        question[0], given.GetElementCount(), answer.size()));
        std::copy_n(output.GetTensorData<float>(), answer.size(), answer.begin());
    } catch (const Ort::Exception& failure) {
        throw BadAnswer(fmt::format("it fails at stage {}: {}", question[0], failure.what()));
    }

  private:
    Ort::Env env_{ORT_LOGGING_LEVEL_FATAL};  // Every error also comes as an exception.
    Ort::MemoryInfo memory_ = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
    Ort::Session session_{nullptr};
};

}  // namespace

core::Result<candles::gamenet::Network> network_of(std::string_view onnx) try {
    static const std::optional<core::Error> missing = open_runtime();
    if (missing) return *missing;
    const auto runner = std::make_shared<Runner>(onnx);
    if (!runner->has_our_names())
        return core::Error{
            fmt::format(R"(must have one input, "{}", and one output, "{}")", kInputName, kOutputName)};
    return candles::gamenet::Network([runner](std::span<const float> question, std::span<float> answer) {
        runner->ask(question, answer);
    });
} catch (const Ort::Exception& failure) {
    return core::Error{fmt::format("is not a model that ONNX Runtime can load: {}", failure.what())};
}

}  // namespace sim::dollhouse
