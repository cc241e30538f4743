#include "core/base/json.h"
#include "core/jobs/wire/run.h"
#include "tests/core/support/harness.h"

namespace credence::jobs {
namespace {

class Jobs : public testing::Test {
 protected:
  void SetUp() override {
    table = Run("makeTable", R"({"columns": [{"name": "x", "cells": [3, 1, null]},
                                             {"name": "y", "cells": ["a", 2, "b"]}]})")["handle"];
  }

  // TABLE in the request stands for the table's handle.
  Json Run(const char* job, std::string request) {
    if (const size_t at = request.find("TABLE"); at != request.npos)
      request.replace(at, 5, table.dump());
    return RunJob(job, Json::parse(request), store, Harness());
  }

  testing::AssertionResult Refuses(const char* job, const std::string& request,
                                   const char* message) {
    return Fails([&] { Run(job, request); }, ErrorCode::kBadOption, message);
  }

  Store store;
  Json table;
};

TEST_F(Jobs, ATypoCannotSelectADefault) {
  EXPECT_TRUE(Refuses("tableRows", R"({"table": TABLE, "range": {"strat": 1}})",
                      "no option \"strat\". Use start or count."));
  EXPECT_TRUE(Refuses("tableRows", R"({"table": TABLE, "rnage": {}})", "no option \"rnage\""));
  EXPECT_TRUE(Refuses("evaluate",
                      R"({"table": TABLE, "options": {"models": [{"model": "forest", "st": {}}]}})",
                      "no option \"st\""));
  EXPECT_TRUE(Refuses("tableRow", "{}", "no job \"tableRow\""));
}

TEST_F(Jobs, OptionsOfTheWrongKindAreNamed) {
  EXPECT_TRUE(Refuses("tableRows", "{}", "table is required"));
  EXPECT_TRUE(Refuses("tableRows", R"({"table": 1})", "table must be a result of this engine"));
  for (const std::string start : {"-1", "0.5", "\"1\"", "null", "1e10"}) {
    EXPECT_TRUE(Refuses("tableRows", R"({"table": TABLE, "range": {"start": )" + start + "}}",
                        "start must be a whole"));
  }
  for (const auto& [options, message] : std::map<std::string, const char*>{
           {R"({"folds": 101})", "folds must be a whole number from 2 to 100"},
           {R"({"split": 1})", "split must be a number from 0.01 to 0.99"},
           {R"({"select": "pca"})", "select must be none, tpp or tpp-fca"},
           {R"({"drop": "x"})", "drop must be a list"},
           {R"({"set": {"trees": [1]}})", "trees must be"},
           {R"({"variants": 1})", "variants must be true or false"},
           {"[]", "options must be an object"}}) {
    EXPECT_TRUE(Refuses("evaluate", R"({"table": TABLE, "options": )" + options + "}", message));
  }
}

TEST_F(Jobs, AReplyHasItsFieldsInCamelCaseAndNoAbsentOnes) {
  const Json reply =
      Run("inspect", R"({"table": {"handle": TABLE}, "options": {"target": "y", "drop": ["x"]}})");
  EXPECT_EQ(reply["columns"][1].dump(),
            R"({"distinct":3,"kind":"text","missing":0,"name":"y","role":"target"})");
  EXPECT_EQ(reply["problem"]["option"], "keep");
  EXPECT_EQ(reply["warningDetails"], Json::array());
}

TEST_F(Jobs, AReleasedHandleIsRefused) {
  EXPECT_EQ(Run("tableRows", R"({"table": TABLE, "range": {"start": 1}})").dump(),
            R"([[1.0,"2"],[null,"b"]])");
  store.Release(table["$handle"]);
  EXPECT_EQ(store.size(), 0U);
  EXPECT_TRUE(Refuses("tableRows", R"({"table": TABLE})", "released"));
}

TEST_F(Jobs, AHandleOfAnotherKindIsRefused) {
  EXPECT_TRUE(Refuses("saveModel", R"({"model": TABLE})", "another kind"));
}

}  // namespace
}  // namespace credence::jobs
