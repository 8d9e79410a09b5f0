#include "sha256.hpp"

#include <catch2/catch_test_macros.hpp>

namespace sim {
namespace {

TEST_CASE("SHA-256 gives the standard's examples") {
    CHECK(sha256("") == "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    CHECK(sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK(sha256(std::string(1'000'000, 'a')) ==
          "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST_CASE("SHA-256 agrees with Python's hashlib where the padding meets the end of a block") {
    CHECK(sha256(std::string(55, '\xe9')) ==
          "4360c08f65b8587805be341bb5578175f084778be8516ca7d454bb777c392817");
    CHECK(sha256(std::string(56, '\xe9')) ==
          "122c3722de62b26d87b9c9052858242407aa9bf046f765b4f068b91aac77810d");
    CHECK(sha256(std::string(63, '\xe9')) ==
          "5d09c64d021c3c4d56de5e9f1c9b7ded064a64b1591aaf9822365d6b706d7538");
    CHECK(sha256(std::string(64, '\xe9')) ==
          "c474a957abb73dee49898fdd83f1c6bbee90ea6044f30087a106653afd613297");
    CHECK(sha256(std::string(65, '\xe9')) ==
          "943e1cd0c8ab00154058f8f024d5973d57ae038c527c2ec2abc72e47d8c4958c");
}

}  // namespace
}  // namespace sim
