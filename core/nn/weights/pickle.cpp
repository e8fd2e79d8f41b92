#include "core/nn/weights/pickle.h"

#include "core/base/message.h"

#include <algorithm>
#include <array>
#include <deque>

namespace revprobe {
namespace {

enum class Opcode : unsigned char {
    Mark = '(',
    Stop = '.',
    Int32 = 'J',
    Int8 = 'K',
    Int16 = 'M',
    None = 'N',
    PersistentId = 'Q',
    Reduce = 'R',
    Text = 'X',
    Build = 'b',
    Global = 'c',
    Get = 'h',
    LongGet = 'j',
    Put = 'q',
    LongPut = 'r',
    SetItem = 's',
    Tuple = 't',
    SetItems = 'u',
    EmptyDict = '}',
    EmptyTuple = ')',
    Protocol = 0x80,
    Tuple1 = 0x85,
    Tuple2 = 0x86,
    Tuple3 = 0x87,
    True = 0x88,
    False = 0x89,
    Long = 0x8a,
    ShortText = 0x8c,
    StackGlobal = 0x93,
    Memoize = 0x94,
    Frame = 0x95,
};

constexpr std::string_view orderedDict = "collections.OrderedDict";
constexpr std::string_view rebuildTensor = "torch._utils._rebuild_tensor_v2";
constexpr std::string_view rebuildFromType = "torch._tensor._rebuild_from_type_v2";

struct Value {
    enum class Kind { None, Integer, Text, Name, Tuple, Dictionary, Tensor };

    Kind kind = Kind::None;
    std::int64_t integer = 0;
    std::string text;
    /// A dictionary's alternate keys and values; a tensor's are the arguments that rebuild it.
    std::vector<Value*> items;
};
using Kind = Value::Kind;

Error damaged() {
    return Error("its list of tensors is damaged");
}

const Value& expect(const Value* value, Kind kind, std::size_t items = 0) {
    if (value->kind != kind || value->items.size() < items) {
        throw damaged();
    }
    return *value;
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    const Value* run() {
        for (auto opcode = nextOpcode(); opcode != Opcode::Stop; opcode = nextOpcode()) {
            step(opcode);
        }
        return pop();
    }

private:
    std::string_view take(std::size_t count) {
        if (count > rest_.size()) {
            throw damaged();
        }
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::int64_t number(std::size_t bytes) {
        if (bytes > sizeof(std::int64_t)) {
            throw damaged();
        }
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < bytes; ++i) {
            value |= std::uint64_t{static_cast<unsigned char>(take(1)[0])} << (8 * i);
        }
        return static_cast<std::int64_t>(value);
    }

    Opcode nextOpcode() { return static_cast<Opcode>(number(1)); }

    std::string line() {
        std::string text(take(rest_.find('\n')));
        take(1);
        return text;
    }

    void push(Value value) { stack_.push_back(&values_.emplace_back(std::move(value))); }

    std::vector<Value*> pop(std::size_t count) {
        if (count > stack_.size()) {
            throw damaged();
        }
        std::vector<Value*> items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }

    Value* pop() { return pop(1).front(); }

    Value* top() {
        stack_.push_back(pop());
        return stack_.back();
    }

    std::vector<Value*> popToMark() {
        if (marks_.empty()) {
            throw damaged();
        }
        const std::size_t count = stack_.size() - marks_.back();
        marks_.pop_back();
        return pop(count);
    }

    void pushName(const std::string& module, const std::string& member) {
        const std::string name = module + "." + member;
        const std::array<std::string_view, 4> known{orderedDict, rebuildTensor, rebuildFromType, "torch.Tensor"};
        if (std::ranges::find(known, name) == known.end() && !(module == "torch" && member.ends_with("Storage"))) {
            throw Error("it asks to run \"%1\", which plain weights never do", name.substr(0, 100));
        }
        push({.kind = Kind::Name, .text = name});
    }

    void reduce() {
        const Value* arguments = pop();
        std::string_view function = expect(pop(), Kind::Name).text;
        if (function == rebuildFromType) {
            const auto& wrapped = expect(arguments, Kind::Tuple, 3).items;
            function = expect(wrapped[0], Kind::Name).text;
            arguments = wrapped[2];
        }
        if (function == orderedDict) {
            push({.kind = Kind::Dictionary});
        } else if (function == rebuildTensor) {
            const auto& items = expect(arguments, Kind::Tuple, 4).items;
            push({.kind = Kind::Tensor, .items = {items.begin(), items.begin() + 4}});
        } else {
            throw damaged();
        }
    }

    void setItems(const std::vector<Value*>& items) {
        Value* dictionary = top();
        expect(dictionary, Kind::Dictionary);
        dictionary->items.insert(dictionary->items.end(), items.begin(), items.end());
    }

    void recall(std::int64_t slot) {
        if (!memo_.contains(slot)) {
            throw damaged();
        }
        stack_.push_back(memo_[slot]);
    }

    void step(Opcode opcode) {
        // clang-format off
        switch (opcode) {
        case Opcode::Protocol: take(1); break;
        case Opcode::Frame: take(8); break;
        case Opcode::Mark: marks_.push_back(stack_.size()); break;
        case Opcode::None: case Opcode::True: case Opcode::False: push({}); break;
        case Opcode::Int8: push({Kind::Integer, number(1)}); break;
        case Opcode::Int16: push({Kind::Integer, number(2)}); break;
        case Opcode::Int32: push({Kind::Integer, static_cast<std::int32_t>(number(4))}); break;
        case Opcode::Long: push({Kind::Integer, number(number(1))}); break;
        case Opcode::Text: push({.kind = Kind::Text, .text = std::string(take(number(4)))}); break;
        case Opcode::ShortText: push({.kind = Kind::Text, .text = std::string(take(number(1)))}); break;
        case Opcode::EmptyTuple: push({Kind::Tuple}); break;
        case Opcode::Tuple1: push({.kind = Kind::Tuple, .items = pop(1)}); break;
        case Opcode::Tuple2: push({.kind = Kind::Tuple, .items = pop(2)}); break;
        case Opcode::Tuple3: push({.kind = Kind::Tuple, .items = pop(3)}); break;
        case Opcode::Tuple: push({.kind = Kind::Tuple, .items = popToMark()}); break;
        case Opcode::EmptyDict: push({Kind::Dictionary}); break;
        case Opcode::SetItem: setItems(pop(2)); break;
        case Opcode::SetItems: setItems(popToMark()); break;
        case Opcode::Put: memo_[number(1)] = top(); break;
        case Opcode::LongPut: memo_[number(4)] = top(); break;
        case Opcode::Memoize: memo_.emplace(memo_.size(), top()); break;
        case Opcode::Get: recall(number(1)); break;
        case Opcode::LongGet: recall(number(4)); break;
        case Opcode::Global: { const std::string module = line(); pushName(module, line()); break; }
        case Opcode::StackGlobal: { const auto parts = pop(2); pushName(parts[0]->text, parts[1]->text); break; }
        case Opcode::Reduce: reduce(); break;
        case Opcode::PersistentId: break; // The tuple that describes a storage stands for it.
        case Opcode::Build: pop(); break; // Only a dictionary's `_metadata` comes this way.
        default: throw Error("its pickle has the instruction %1, which plain weights never do", static_cast<int>(opcode));
        }
        // clang-format on
    }

    std::string_view rest_;
    std::deque<Value> values_;
    std::vector<Value*> stack_;
    std::vector<std::size_t> marks_;
    std::map<std::int64_t, Value*> memo_;
};

std::vector<std::int64_t> integers(const Value* tuple) {
    std::vector<std::int64_t> result;
    for (const Value* item : expect(tuple, Kind::Tuple).items) {
        result.push_back(expect(item, Kind::Integer).integer);
    }
    return result;
}

} // namespace

std::map<std::string, PickledTensor> readStateDictionary(std::string_view pickle) {
    Reader reader(pickle);
    const auto& entries = expect(reader.run(), Kind::Dictionary).items;
    std::map<std::string, PickledTensor> tensors;
    for (std::size_t i = 0; i + 1 < entries.size(); i += 2) {
        if (entries[i + 1]->kind != Kind::Tensor) {
            continue;
        }
        const auto& parts = entries[i + 1]->items;
        const auto& storage = expect(parts[0], Kind::Tuple, 3).items;
        const std::string& storageClass = expect(storage[1], Kind::Name).text;
        tensors[expect(entries[i], Kind::Text).text] = {
            storageClass.substr(storageClass.find('.') + 1), expect(storage[2], Kind::Text).text,
            expect(parts[1], Kind::Integer).integer, integers(parts[2]), integers(parts[3])};
    }
    return tensors;
}

} // namespace revprobe
