#include "core/fishnet/wishes.h"

#include "core/base/text.h"

namespace shoal::fishnet {

void Wishes::fallBackOn(const Wishes& other) {
    if (key.empty())
        key = other.key;
    for (const NamedWish& wish : namedWishes) {
        if ((this->*wish.text).empty())
            this->*wish.text = other.*wish.text;
    }
    for (const auto options : {&Wishes::engineOptions, &Wishes::aliceOptions}) {
        std::vector<uci::Setting> weaker = other.*options;
        for (const uci::Setting& own : this->*options)
            std::erase_if(weaker, uci::isNamed(own.name));
        (this->*options).insert((this->*options).begin(), weaker.begin(), weaker.end());
    }
}

} // namespace shoal::fishnet
