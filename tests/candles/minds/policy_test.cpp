#include "candles/minds/policy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <memory>
#include <vector>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "core/hash.hpp"

namespace candles::minds {
namespace {

using Catch::Approx;

std::vector<float> random_parameters() {
    core::Random random{3};
    std::vector<float> parameters(kParameters);
    for (float& parameter : parameters) parameter = static_cast<float>(random.within({-0.15, 0.15}));
    return parameters;
}

Inputs random_inputs(core::Random& random) {
    Inputs inputs{};
    for (float& input : inputs) input = random.chance(0.5) ? 0 : static_cast<float>(random.within({-2, 2}));
    return inputs;
}

std::unique_ptr<Policy> policy_from(const std::vector<float>& parameters) {
    auto policy = std::make_unique<Policy>();
    REQUIRE(read_policy(*write_policy(parameters), *policy));
    return policy;
}

std::vector<double> evaluate_exactly(const std::vector<float>& parameters, const Inputs& inputs) {
    std::vector<double> values(inputs.begin(), inputs.end());
    const float* next = parameters.data();
    for (const int width : {kHidden, kHidden, kOutputs}) {
        std::vector<double> sums(width);
        for (double& sum : sums) {
            for (const double value : values) sum += value * *next++;
        }
        for (double& sum : sums) sum = width == kHidden ? std::max(sum + *next++, 0.0) : sum + *next++;
        values = sums;
    }
    return values;
}

TEST_CASE("C-NIGHT-1: the network in whole numbers follows the one that was trained") {
    CHECK(kParameters == 113'945);
    const std::vector<float> parameters = random_parameters();
    const auto policy = policy_from(parameters);
    core::Random random{4};
    for (int trial = 0; trial < 10; ++trial) {
        const Inputs inputs = trial == 0 ? Inputs{} : random_inputs(random);
        const std::vector<double> exact = evaluate_exactly(parameters, inputs);
        const Logits logits = evaluate(*policy, inputs);
        for (int out = 0; out < kOutputs; ++out) CHECK(logits[out] == Approx(exact[out]).margin(0.03));
    }
}

TEST_CASE("C-NIGHT-1: every kernel gives the same bits, even at the largest sums") {
    const auto usual = policy_from(random_parameters());
    const auto largest = policy_from(std::vector<float>(kParameters, 10'000));
    Inputs full{};
    full.fill(2);
    CHECK(evaluate(*largest, full)[0] == Approx(325e4 * 256e4 * 256e4).epsilon(1e-3));

    for (const Kernel kernel : core::every<Kernel>()) {
        if (!runs_here(kernel)) continue;
        CAPTURE(kernel);
        core::Random random{5};
        std::uint64_t hash = 0;
        for (int trial = 0; trial < 50; ++trial) {
            for (const float logit : evaluate(*usual, random_inputs(random), kernel)) {
                hash = core::mix(hash, std::bit_cast<std::uint32_t>(logit));
            }
        }
        CHECK(hash == 0x6722'0adf'59ef'bac0);  // WebAssembly's too.
        CHECK(evaluate(*largest, full, kernel) == evaluate(*largest, full, Kernel::Portable));
    }
}

TEST_CASE("C-NIGHT-1: choices are sampled from each head, and never what is masked") {
    Logits logits{};
    Observation observation;
    logits[0] = 1000;
    logits[2] = std::log(3.0F);
    logits[kRunHead.first + 1] = 50;
    for (const int out : {1, 2, kRunHead.first, kRunHead.first + 1, kToolHead.first + 3})
        observation.allowed[out] = true;

    core::Random random{6};
    int guesses = 0;
    for (int draw = 0; draw < 2000; ++draw) {
        const Choice choice = sample(logits, observation, random);
        REQUIRE((choice.goal == Goal::CutOff || choice.goal == Goal::Guess1));
        REQUIRE((choice.run && choice.tool == ToolUse::HandAtGoal));
        guesses += choice.goal == Goal::Guess1 ? 1 : 0;
    }
    CHECK(guesses == Approx(1500).margin(60));
}

TEST_CASE("The policy that the game ships reads") {
    const auto policy = std::make_unique<Policy>();
    REQUIRE(read_policy(our_policy_file(), *policy));
    CHECK(*policy == our_policy());
}

TEST_CASE("A bad policy file gets its cause, and changes nothing") {
    const std::string good = *write_policy(random_parameters());
    const auto policy = std::make_unique<Policy>();
    const auto error_of = [&](const std::string& bytes) {
        const auto read = read_policy(bytes, *policy);
        REQUIRE_FALSE(read);
        CHECK(*policy == *std::make_unique<Policy>());
        return read.error();
    };
    const auto with = [&](std::size_t at, const auto& value, std::string bytes) {
        std::memcpy(&bytes[at], &value, sizeof value);
        return bytes;
    };
    CHECK(error_of("").message == "this is not a policy file");
    CHECK(error_of(good.substr(0, 20)).message == "the policy file has 20 bytes, not 117736");
    CHECK(error_of(good + "x").message == "the policy file has 117737 bytes, not 117736");
    CHECK(error_of(with(8, 2, good)).fault == core::Fault::TooNew);
    CHECK(error_of(with(12, 160, good)).message.starts_with("the policy has 160 inputs"));
    CHECK(error_of(with(5000, 12345, good)).message == "the policy file is damaged: its hash does not match");

    const std::string wild = with(good.size() - kHidden - 4, std::numeric_limits<float>::quiet_NaN(), good);
    CHECK(error_of(with(24, core::hash_bytes(wild.substr(32)), wild)).message.ends_with("out of range"));
}

TEST_CASE("Parameters that would make a bad policy file are refused") {
    std::vector<float> parameters = random_parameters();
    parameters[70] = std::numeric_limits<float>::quiet_NaN();
    CHECK(write_policy(parameters).error().message.starts_with("parameter 70 "));
    parameters.pop_back();
    CHECK(write_policy(parameters).error().message == "a policy has 113945 parameters, not 113944");
}

}  // namespace
}  // namespace candles::minds
