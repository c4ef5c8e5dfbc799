#include "study/graph_svg.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "game/replay.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kRangeStep = 8;

constexpr int kPanelWidth = 800;
constexpr int kPanelHeight = 360;
constexpr double kPlotLeft = 56;
constexpr double kPlotRight = 776;
constexpr double kPlotTop = 70;
constexpr double kPlotBottom = 302;
constexpr double kPlotMiddle = (kPlotTop + kPlotBottom) / 2;

constexpr std::string_view kSheetStyle =
    "text{font:12px sans-serif;fill:#444}.title{font-size:16px;font-weight:bold;fill:#222}"
    ".grid{stroke:#97b5a2}.score{stroke:#0b2e19;stroke-width:2;stroke-linecap:round}"
    ".estimated{stroke-dasharray:2 4}.mistake{fill:#d97706;stroke:#fff}"
    ".decisive{fill:#dc2626;stroke:#fff}";

std::string xmlText(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    const bool special = c == '&' || c == '<' || c == '>';
    escaped += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  // The two characters that are valid UTF-8 and yet not allowed in XML.
  for (const std::string_view forbidden : {"\uFFFE", "\uFFFF"}) {
    for (auto at = escaped.find(forbidden); at != std::string::npos;
         at = escaped.find(forbidden, at)) {
      escaped.replace(at, forbidden.size(), "\uFFFD");
    }
  }
  return escaped;
}

std::string svgLabel(double x, double y, std::string_view text, std::string_view attributes = "") {
  return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes, xmlText(text));
}

class Plot {
 public:
  explicit Plot(const Review& review) : review_(review), range_(graphRange(review)) {}

  [[nodiscard]] std::string draw() const {
    return axes() + area(1, "#5f6b65") + area(-1, "#fff") + curve() + markers();
  }

 private:
  [[nodiscard]] int plies() const { return static_cast<int>(review_.moves.size()); }
  [[nodiscard]] double xOf(double ply) const {
    return kPlotLeft + (kPlotRight - kPlotLeft) * ply / std::max(plies(), 1);
  }
  [[nodiscard]] double yOf(double score) const {
    return kPlotMiddle - (kPlotMiddle - kPlotTop) * score / range_;
  }
  [[nodiscard]] double yAt(int ply) const { return yOf(review_.graph[ply].score); }

  [[nodiscard]] std::string axes() const {
    std::string svg = fmt::format("<path d='M{} {}H{}V{}H{}z' fill='#b4cfbe'/>\n", kPlotLeft,
                                  kPlotTop, kPlotRight, kPlotBottom, kPlotLeft);
    for (int score = -range_; score <= range_; score += range_ / 2) {
      svg += fmt::format("<path class='grid' d='M{} {:.1f}H{}'/>\n", kPlotLeft, yOf(score),
                         kPlotRight);
      svg += svgLabel(kPlotLeft - 8, yOf(score) + 4, scoreText(score, true), "text-anchor='end'");
    }
    for (int ply = 0; ply <= plies(); ply += plies() > 15 ? 10 : 1) {
      svg += svgLabel(xOf(ply), kPlotBottom + 18, std::to_string(ply), "text-anchor='middle'");
    }
    return svg + svgLabel(kPlotLeft + 8, kPlotTop + 16, "Black ahead") +
           svgLabel(kPlotLeft + 8, kPlotBottom - 8, "White ahead");
  }

  // Between the axis and the curve where it is above (`sign` 1) or below (-1).
  [[nodiscard]] std::string area(int sign, std::string_view fill) const {
    std::string points;
    const auto add = [&](double ply, double lead) {
      points += fmt::format("{:.1f},{:.1f} ", xOf(ply), yOf(sign * std::max(lead, 0.0)));
    };
    add(0, 0);
    double before = 0;
    for (int ply = 0; ply <= plies(); ++ply) {
      const double lead = sign * review_.graph[ply].score;
      if (lead * before < 0) add(ply - lead / (lead - before), 0);
      add(ply, lead);
      before = lead;
    }
    add(plies(), 0);
    return fmt::format("<polygon fill='{}' points='{}'/>\n", fill, points);
  }

  [[nodiscard]] std::string curve() const {
    std::string svg;
    for (int ply = 1; ply <= plies(); ++ply) {
      svg += fmt::format("<path class='score{}' d='M{:.1f} {:.1f}L{:.1f} {:.1f}'/>\n",
                         review_.moves[ply - 1].exact ? "" : " estimated", xOf(ply - 1),
                         yAt(ply - 1), xOf(ply), yAt(ply));
    }
    return svg;
  }

  [[nodiscard]] std::string markers() const {
    std::string svg;
    for (int ply = 1; ply <= plies(); ++ply) {
      const ReviewedMove& move = review_.moves[ply - 1];
      const bool decisive = ply == review_.decisivePly();
      if (!decisive && move.verdict() < MoveVerdict::Mistake) continue;
      svg += fmt::format(
          "<circle class='{}' cx='{:.1f}' cy='{:.1f}' r='{}'>"
          "<title>{}. {}'s {} loses {}; better {}</title></circle>\n",
          decisive ? "decisive" : "mistake", xOf(ply), yAt(ply), decisive ? 6 : 4, ply,
          colorTitle(move.side()), moveName(move.move), lossText(move.loss(), move.exact),
          moveName(move.bestMove()));
    }
    return svg;
  }

  const Review& review_;
  int range_;
};

}  // namespace

int graphRange(const Review& review) {
  double widest = 1;
  for (const GraphPoint& point : review.graph) widest = std::max(widest, std::abs(point.score));
  return static_cast<int>(std::ceil(widest / kRangeStep)) * kRangeStep;
}

void GraphSheet::add(const Game& game, const Review& review) {
  panels_.push_back(
      svgLabel(kPlotLeft, 30, playersText(game.info) + ": " + outcomeText(game), "class='title'") +
      svgLabel(kPlotLeft, 52, decisionText(review)) + Plot(review).draw() +
      svgLabel(kPlotLeft, kPanelHeight - 16,
               "Discs for Black, by move. Dotted: estimated. Solid: exact. Orange: a mistake. Red: "
               "the deciding move."));
}

std::string GraphSheet::svg() const {
  std::string svg = fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}'>\n"
      "<title>Score graph</title>\n<style>{2}</style>\n"
      "<rect width='100%' height='100%' fill='#fff'/>\n",
      kPanelWidth, kPanelHeight * panels_.size(), kSheetStyle);
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    svg += fmt::format("<g transform='translate(0 {})'>\n{}</g>\n", kPanelHeight * index,
                       panels_[index]);
  }
  return svg + "</svg>\n";
}

}  // namespace kaeshi::impl
