#include "core/formats/documents/pdf_drawing.h"

#include "core/base/message.h"
#include "core/formats/xml.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace revprobe::pdf {
namespace {

constexpr std::string_view white = "rgb(100%, 100%, 100%)";
constexpr std::string_view black = "rgb(0%, 0%, 0%)";
constexpr double thickestRule = 2.5;

std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const char* at = text.begin(); at < text.end(); ++at) {
        if (double number = 0; *at == '-' || (*at >= '0' && *at <= '9')) {
            at = std::from_chars(at, text.end(), number).ptr;
            numbers.push_back(number);
        }
    }
    return numbers;
}

struct Transform {
    std::array<double, 6> m{1, 0, 0, 1, 0, 0};

    std::pair<double, double> of(double x, double y) const {
        return {m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]};
    }

    Transform within(pugi::xml_node element) const {
        std::vector<double> n = numbersIn(element.attribute("transform").value());
        if (n.size() == 2) {
            n = {1, 0, 0, 1, n[0], n[1]};
        }
        if (n.size() != m.size()) {
            return *this;
        }
        const auto [x, y] = of(n[4], n[5]);
        return {{m[0] * n[0] + m[2] * n[1], m[1] * n[0] + m[3] * n[1], m[0] * n[2] + m[2] * n[3],
                 m[1] * n[2] + m[3] * n[3], x, y}};
    }

    /// Around some points, given as x and y in turn.
    Box around(std::span<const double> points) const {
        const auto [firstX, firstY] = of(points[0], points[1]);
        Box box{firstX, firstY, firstX, firstY};
        for (std::size_t at = 2; at + 1 < points.size(); at += 2) {
            const auto [x, y] = of(points[at], points[at + 1]);
            box = {std::min(box.left, x), std::min(box.top, y), std::max(box.right, x), std::max(box.bottom, y)};
        }
        return box;
    }
};

class SvgReader {
public:
    explicit SvgReader(pugi::xml_node root) {
        walk(root.child("defs"), [&](pugi::xml_node node) {
            defined_[std::string("#") + node.attribute("id").value()] = node;
            return true;
        });
        addChildren(root, {});
    }

    Drawing drawing;

private:
    struct Context {
        Transform transform;
        std::string_view fill = black;
        bool plain = true; ///< Neither clipped nor translucent.
        int depth = 0;
    };

    void addChildren(pugi::xml_node parent, const Context& context) {
        for (const pugi::xml_node child : parent.children()) {
            add(child, context);
        }
    }

    void add(pugi::xml_node node, Context context) {
        constexpr int deepest = 100;
        constexpr int mostElements = 5'000'000;
        if (++context.depth > deepest || ++elements_ > mostElements || !node.attribute("filter").empty()) {
            drawing.whole = false;
            return;
        }
        const std::string_view name = node.name();
        context.transform = context.transform.within(node);
        context.fill = node.attribute("fill").empty() ? context.fill : node.attribute("fill").value();
        context.plain = context.plain && node.attribute("clip-path").empty() && node.attribute("mask").empty() &&
                        node.attribute("fill-opacity").as_double(1) >= 1;
        if (const std::string target = node.attribute("xlink:href").value(); name == "use") {
            if (!target.starts_with("#glyph")) {
                add(defined_[target], context);
            } else if (!defined_[target]
                            .find_node([](pugi::xml_node part) { return part.type() == pugi::node_element; })
                            .empty()) {
                const auto [x, y] =
                    context.transform.of(node.attribute("x").as_double(), node.attribute("y").as_double());
                drawing.glyphs.push_back({x, y, context.fill == white, drawing.shapes.size()});
            }
        } else if (name == "image" || name == "rect") {
            addBox(node, name == "image", context);
        } else if (name == "path") {
            addPath(node, context);
        } else if (name == "g") {
            addChildren(node, context);
        }
    }

    void addBox(pugi::xml_node node, bool isPicture, const Context& context) {
        const double x = node.attribute("x").as_double();
        const double y = node.attribute("y").as_double();
        const Box box = context.transform.around(
            std::array{x, y, x + node.attribute("width").as_double(), y + node.attribute("height").as_double()});
        if (isPicture) {
            drawing.pictures.push_back(box);
        }
        drawing.shapes.push_back({box, !isPicture && context.fill == white});
    }

    void addPath(pugi::xml_node path, const Context& context) {
        const std::string_view steps = path.attribute("d").value();
        const bool filled = context.fill != "none";
        const bool isWhite = (filled ? context.fill : path.attribute("stroke").value()) == white;
        // A frame is a box with a hole, so only a path of one part covers anything.
        const bool single = steps.find('L', steps.find('M', 1)) == std::string_view::npos;
        for (const auto each : std::views::split(steps, 'M')) {
            const std::string_view part(each.begin(), each.end());
            std::vector<double> points = numbersIn(part);
            if (points.size() < 4) {
                continue;
            }
            const Box box = context.transform.around(points);
            const bool straight = part.find('C') == std::string_view::npos;
            const bool thin = std::min(box.width(), box.height()) <= thickestRule;
            if (thin && !isWhite) {
                drawing.rules.push_back(box);
            } else if (!filled && straight && !isWhite) {
                points.insert(points.end(), {points[0], points[1]});
                addSides(std::span(points).first(points.size() - (part.find('Z') == part.npos ? 2 : 0)), context);
            } else if (!thin) {
                const bool solid = filled && single && straight && points.size() <= 10 && context.plain;
                drawing.shapes.push_back({box, isWhite, solid && (isWhite || context.fill == black)});
            }
        }
    }

    void addSides(std::span<const double> points, const Context& context) {
        for (; points.size() >= 4; points = points.subspan(2)) {
            if (const Box side = context.transform.around(points.first(4));
                std::min(side.width(), side.height()) <= thickestRule) {
                drawing.rules.push_back(side);
            }
        }
    }

    std::map<std::string, pugi::xml_node> defined_;
    int elements_ = 0;
};

} // namespace

Drawing Drawing::fromSvg(std::string_view svg) {
    pugi::xml_document document;
    if (!parseXml(document, svg)) {
        throw Error("the PDF is cut short or damaged");
    }
    Drawing drawing = SvgReader(document.document_element()).drawing;
    std::ranges::sort(drawing.glyphs, {}, &Glyph::y);
    return drawing;
}

} // namespace revprobe::pdf
