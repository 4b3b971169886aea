#include "tests/fuzz/target.h"

#include <QDir>

#include <random>

// libFuzzer's entry points. SHOAL_FUZZ names the target, and the last argument the folder of its corpus.
// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)

namespace {
const shoal::fuzz::Target* chosen = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace shoal::fuzz;
    const auto found = std::ranges::find(targets, qgetenv("SHOAL_FUZZ").toStdString(), &Target::name);
    if (found == targets.end())
        qFatal("SHOAL_FUZZ names no target");
    chosen = *found;
    const QDir corpus((*argv)[*argc - 1]);
    for (int number = 0; const std::string& seed : chosen->seeds()) {
        if (QFile file(corpus.filePath(QString("seed-%1").arg(++number))); file.open(QIODevice::WriteOnly))
            file.write(seed.data(), std::ssize(seed));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    chosen->feed({bytes, size});
    return 0;
}

extern "C" [[gnu::weak]] std::size_t LLVMFuzzerMutate(char* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* bytes, std::size_t size, std::size_t room, unsigned seed) {
    if (seed % 4 != 0)
        return LLVMFuzzerMutate(bytes, size, room);
    std::minstd_rand random(seed);
    std::string text(bytes, size);
    shoal::fuzz::stretchNumber(text, random() % (size + 1), random());
    return text.copy(bytes, room);
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
