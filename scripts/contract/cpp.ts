// The C++ side of the contract: what core/jobs/wire/codec.h needs to know of each type and job.
import { type Contract, type Field, isWarnings, spellingsOf, type Struct } from './contract.ts';

const spell = ({ key, isOptional }: Field): string => `Field{"${key}", ${String(isOptional)}}`;

const list = (fields: Field[]): string =>
  `std::array<Field, ${fields.length}>{${fields.map(spell).join(', ')}}`;

function shapeOf(contract: Contract, struct: Struct): string {
  const fields = contract.allFields(struct);
  const visits = fields.flatMap((field) =>
    isWarnings(field)
      ? [
          `visit(${spell(field)}, Messages(it.warnings));`,
          `visit(${spell({ ...field, key: 'warningDetails' })}, it.warnings);`,
        ]
      : `visit(${spell(field)}, it.${field.name});`,
  );
  return `template <>
struct Shape<${struct.path}> {
  static constexpr auto kFields = ${list(fields)};
  static void Visit(const auto& visit, auto& it) {
    ${visits.join('\n    ')}
  }
};`;
}

export function writeCpp(contract: Contract, includes: string): string {
  const types = [...contract.types].flatMap((type) => {
    if (type.kind === 'struct') return shapeOf(contract, type);
    if (type.kind !== 'enum') return [];
    const spellings = spellingsOf(type).map((it) => `"${it}"`);
    return `template <>
constexpr auto kSpellings<${type.path}> = std::to_array<std::string_view>({${spellings.join(', ')}});`;
  });
  const jobs = contract.jobs.map(
    ({ name, path, parameters }) =>
      `    {"${name}", [](const Json& request, Store& store, const Context& context) {
      return Call(${path}, ${list(parameters)}, request, store, context);
    }},`,
  );
  return `${includes}#include "core/jobs/wire/codec.h"

namespace credence::jobs {

${types.join('\n\n')}

constexpr NamedJob kJobs[] = {
${jobs.join('\n')}
};

Json RunJob(std::string_view name, const Json& request, Store& store, const Context& context) {
  return Dispatch(kJobs, name, request, store, context);
}

}  // namespace credence::jobs
`;
}
