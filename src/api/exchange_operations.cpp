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
  const auto format = request["to"].required().word<ExportFormat>(export_format_names);
  const bool has_header = format == ExportFormat::csv && request["header"].flag(true);
  return character_argument(engine, request)
      .and_then([&](const auto& character) { return export_character(*character, format); })
      .map([&](const std::string& text) {
        return Json(has_header ? say("{}{}{}", byte_order_mark, csv_header(), text) : text);
      });
}

constexpr std::array<Operation, 2> exchange_table{{{"import", import_save}, {"export", export_text}}};

}  // namespace

std::span<const Operation> exchange_operations() { return exchange_table; }

}  // namespace muster
