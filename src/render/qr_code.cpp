#include "render/qr_code.hpp"

#include <fmt/format.h>
#include <qrcodegen/qrcodegen.hpp>

#include "render/xml.hpp"

namespace kiai::render {

std::string qr_code(const std::string& text) {
  constexpr int kQuietZone = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::string modules;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      if (code.getModule(x, y))
        modules += fmt::format("M{} {}h1v1h-1z", x + kQuietZone, y + kQuietZone);
    }
  }
  const std::string side = std::to_string(code.getSize() + 2 * kQuietZone);
  pugi::xml_document document;
  const pugi::xml_node svg = element(document, "svg",
                                     {{"xmlns", "http://www.w3.org/2000/svg"},
                                      {"viewBox", fmt::format("0 0 {0} {0}", side)},
                                      {"shape-rendering", "crispEdges"},
                                      {"role", "img"},
                                      {"aria-label", "QR code"}});
  element(svg, "rect", {{"width", side}, {"height", side}, {"fill", "#fff"}});
  element(svg, "path", {{"d", modules}, {"fill", "#000"}});
  std::string out;
  append_markup(out, document, pugi::format_raw);
  return out;
}

}  // namespace kiai::render
