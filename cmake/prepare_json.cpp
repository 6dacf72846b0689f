// prepare_json OUTPUT FUNCTION FILE... writes JSON files as C++ data, laid out as core/embedded.hpp says.
// It runs during the build, so that the engine has nothing to parse when it starts.
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

namespace {

using Value = nlohmann::ordered_json;

struct Arrays {
  std::ostringstream codes;
  std::ostringstream texts;
  std::ostringstream decimals;

  void add_code(const char* kind, std::int64_t number = 0) {
    codes << "code(" << kind << ',' << number << "),";
  }

  void add_text(const std::string& text) {
    add_code("text", static_cast<std::int64_t>(text.size()));
    for (const char byte : text) texts << "\\x" << std::hex << (byte & 0xFF);
  }

  void add(const Value& value) {
    if (value.is_structured()) {
      add_code(value.is_object() ? "object" : "list", static_cast<std::int64_t>(value.size()));
      for (const auto& entry : value.items()) {
        if (value.is_object()) add_text(entry.key());
        add(entry.value());
      }
    } else if (value.is_string()) {
      add_text(value.get<std::string>());
    } else if (value.is_number_float()) {
      add_code("decimal");
      decimals << value << ',';
    } else if (value.is_number()) {
      add_code("integer", value.get<std::int64_t>());
    } else if (value.is_boolean()) {
      add_code("flag", value.get<bool>() ? 1 : 0);
    } else {
      add_code("null");
    }
  }
};

void write_files(std::ostream& out, const std::string& function, const std::vector<std::string>& paths) {
  out << "#include \"core/embedded.hpp\"\nnamespace muster::embedded {\nstd::span<const PreparedJson> "
      << function
      << "() {\nusing enum PreparedJson::Kind;\n#define code(kind, number) (number * PreparedJson::kinds + "
         "kind)\n";
  std::ostringstream files;
  for (std::size_t at = 0; at < paths.size(); ++at) {
    Arrays arrays;
    try {
      arrays.add(Value::parse(std::ifstream(paths[at])));
    } catch (const Value::exception& error) {
      throw std::runtime_error(paths[at] + ": " + error.what());
    }
    out << "static constexpr std::int32_t codes" << at << "[]{" << arrays.codes.str() << "};\n"
        << "static constexpr double decimals" << at << "[]{" << arrays.decimals.str() << "0};\n";
    files << '{' << std::quoted(std::filesystem::path(paths[at]).filename().string()) << ", codes" << at
          << ", \"" << arrays.texts.str() << "\", decimals" << at << "},\n";
  }
  out << "static constexpr PreparedJson files[]{\n" << files.str() << "};\nreturn files;\n}\n}\n";
}

}  // namespace

int main(int count, char** words) {
  try {
    std::ostringstream code;
    write_files(code, words[2], {words + 3, words + count});
    return std::ofstream(words[1]) << code.str() ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
