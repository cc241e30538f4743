#include "tests/core/support/tables.h"

#include <optional>

#include "core/table/roles.h"
#include "tests/fuzz/subject.h"

namespace credence::fuzzing {
namespace {

// The table with its warnings, or the refusal.
std::string Outcome(std::string_view file, size_t longest_piece,
                    std::optional<table::Table>& table) {
  try {
    const table::ReadResult result = ReadInPieces(file, longest_piece, Random(file.size()), 1);
    table = result.table;
    std::string outcome = Dump(result.table);
    for (const Warning& warning : result.warnings) outcome += warning.message;
    return outcome;
  } catch (const Error& error) {
    Ensure(error.Code() != ErrorCode::kBadOption, "no option was given");
    return error.what();
  }
}

bool Check(std::string_view file) {
  std::optional<table::Table> table;
  const std::string whole = Outcome(file, UINT32_MAX, table);
  if (!table) return false;
  // A large index in a sparse file makes a wide table, which is slow to check and no different.
  if (table->Columns() > 200) return true;
  Ensure(Outcome(file, 9, table) == whole, "the pieces change nothing");
  Ensure(table::Inspect(*table, {}, Harness()).columns.size() == table->Columns(),
         "each has a role");
  return true;
}

}  // namespace

Subject DelimitedSubject() {
  std::string longer = "id;size;class\r\n";
  for (int row = 0; row < 30; ++row) {
    longer += std::to_string(row) + (row % 2 == 0 ? ";1.200,5;spam\r\n" : ";-3,25;Ham\r\n");
  }
  return {.samples = {"Title\n#a,b,c\n1,\"x,y\",2.5\n2,z,NA\n3,z,4\n",
                      "name\tnote\n007\t\"two\r\nlines, \"\"quoted\"\"\"\n'=A1\tO'Brien\n",
                      "x y\nr1  1.5 'a b'\nr2 $2,500 'c'\n", longer},
          .damage = DamageText,
          .check = Check};
}

Subject ArffSubject() {
  return {.samples = {"@relation r\n@attribute a real\n@attribute b {x,'y z'}\n@data\n"
                      "1,x\n{0 2,1 'y z'},{3}\n",
                      "% note\n@RELATION r\n@ATTRIBUTE 'a\\'s' integer [0,9]\n"
                      "@attribute d date \"yyyy\"\n@attribute s string\n@DATA\n"
                      "?,\"2007\",'a\\nb',\n{}\n"},
          .damage = DamageText,
          .check = Check};
}

Subject LibsvmSubject() {
  return {.samples = {"1 1:0.5 3:2\n-1 2:1.5 # c\n", "+1 qid:3 0:1e-3 12:-4\r\nspam\r\n0 5:1\r\n"},
          .damage = DamageText,
          .check = Check};
}

}  // namespace credence::fuzzing
