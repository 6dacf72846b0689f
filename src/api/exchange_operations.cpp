#include "api/csv.hpp"
#include "api/exchange.hpp"
#include "api/operations.hpp"

namespace muster {
namespace {

Result<Json> import_save(Engine& engine, Reader& request) {
  const std::string* text = request["text"].json().as_string();
  if (!text) return unreadable("text", "must be the text of a save.");
  Result<Imported> imported = import_character(engine, *text);
  if (!imported) return failure_of(imported);
  return character_reply(*imported->character).map([&](Json reply) {
    return Json(std::move(reply).add("inferred", imported->inferred).add("left_out", imported->left_out));
  });
}

Result<Json> export_text(Engine& engine, Reader& request) {
  const std::vector<std::string_view> formats = export_formats(engine);
  const std::string_view format = formats[request["to"].required().one_of(formats)];
  return character_argument(engine, request).and_then([&](const auto& character) -> Result<Json> {
    if (format == csv_format) return Json().add("header", csv_header()).add("cells", csv_cells(*character));
    return export_character(engine, *character, format);
  });
}

}  // namespace

std::span<const EngineOperation> exchange_operations() {
  static constexpr auto operations = std::to_array<EngineOperation>({
      /// Reads another builder's save.
      /// @takes { text: string }
      /// @gives AnyView & { inferred: string[]; left_out: string[] }
      {"import", import_save},
      /// @takes OfCharacter & { to: "roll20" | "roll20-script" | "roll20-vttes" }
      /// @gives string
      /// @takes OfCharacter & { to: "csv" }
      /// @gives { header: string[]; cells: string[] }
      {"export", export_text},
  });
  return operations;
}

}  // namespace muster
