#pragma once

#include "core/setup/codec.h"

namespace shoal::setup {

using Words = std::vector<std::string>;
using WordSpan = std::span<const std::string>;

namespace detail {

template <typename T>
T& opened(std::optional<T>& part) {
    return part ? *part : part.emplace(T());
}

template <typename T>
const T& opened(const std::optional<T>& part) {
    static const T blank;
    return part ? *part : blank;
}

template <typename Whole, typename Member, typename... Members>
auto& reach(Whole& owner, Member member, Members... members) {
    if constexpr (requires { owner.has_value(); })
        return reach(opened(owner), member, members...);
    else if constexpr (sizeof...(members) == 0)
        return owner.*member;
    else
        return reach(owner.*member, members...);
}

} // namespace detail

/// The way to a value within an `Owner`. An optional part on the way is made when the value is set.
template <typename Owner, typename T>
struct Place {
    std::function<T&(Owner&)> toSet;
    std::function<const T&(const Owner&)> toGet;
};

template <typename Owner, typename Part, typename... Members>
auto at(Part Owner::* first, Members... members) {
    const auto follow = [=](auto& owner) -> auto& { return detail::reach(owner, first, members...); };
    return Place<Owner, std::remove_reference_t<decltype(follow(std::declval<Owner&>()))>>{follow, follow};
}

/// One `name=value` after a flag.
template <typename Owner>
struct Key {
    /// One that ends in a dot stands for all that start with it, and the rest of the word is its value.
    std::string name;
    std::string hint;
    std::function<Result<>(std::string_view, Owner&)> read;
    /// The values that give it again. A mere other spelling has none.
    std::function<Words(const Owner&)> write = [](const Owner&) { return Words(); };

    std::string lead() const { return name.ends_with('.') ? name : name + '='; }
};

template <typename Owner>
using Keys = std::vector<Key<Owner>>;

template <typename Owner, typename T>
Key<Owner> key(std::string name, const Place<Owner, T>& place, const Codec<T>& codec) {
    const auto read = [=](std::string_view text, Owner& owner) {
        return codec.read(text).map([&](T value) { place.toSet(owner) = std::move(value); });
    };
    return {std::move(name), codec.hint, read,
            [=](const Owner& owner) { return Words{codec.write(place.toGet(owner))}; }};
}

/// A key that has only one possible value.
template <typename Owner>
Key<Owner> fixedKey(std::string name, const std::string& value) {
    return {std::move(name), value, [only = oneOf<bool>({{value, true}})](std::string_view text, Owner&) {
                return only.read(text).map([](bool) {});
            }};
}

/// Fails unless the word is `name=value`, with neither side empty.
Result<> checkPair(std::string_view word);
Error unknownKey(std::string_view word);

/// Reads the words in the order of the keys, so that the order in which they are typed does not matter.
template <typename Owner>
Result<> readKeys(const Keys<Owner>& keys, WordSpan words, Owner& owner) {
    for (const std::string& word : words) {
        if (auto pair = checkPair(word); !pair)
            return pair;
        if (std::ranges::none_of(keys, [&](const Key<Owner>& each) { return word.starts_with(each.lead()); }))
            return tl::unexpected(unknownKey(word));
    }
    for (const Key<Owner>& each : keys) {
        for (std::string_view word : words) {
            if (!skipPrefix(word, each.lead()))
                continue;
            if (const auto read = each.read(word, owner); !read)
                return fail("{}: {}", each.name, read.error().message);
        }
    }
    return {};
}

/// Leaves out what `blank` has already.
template <typename Owner>
Words writeKeys(const Keys<Owner>& keys, const Owner& owner, const Owner& blank) {
    Words words;
    for (const Key<Owner>& each : keys) {
        if (const Words values = each.write(owner); values != each.write(blank)) {
            for (const std::string& value : values)
                words.push_back(each.lead() + value);
        }
    }
    return words;
}

template <typename Owner>
std::string usageOf(const Keys<Owner>& keys) {
    Words words;
    for (const Key<Owner>& each : keys)
        words.push_back(each.lead() + each.hint);
    return joined(words, " ");
}

} // namespace shoal::setup
