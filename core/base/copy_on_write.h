#pragma once

#include <QList>
#include <QSharedData>

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>

/// Values whose copies share memory until one of them is edited, and may then be read on another thread.
namespace shoal {

template <typename T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    explicit Shared(T value) : m_box(new Box{{}, std::move(value)}) {}

    const T& operator*() const { return m_box->value; }
    const T* operator->() const { return &m_box->value; }
    T& edit() { return m_box->value; }

    /// True if neither has been edited since one was copied from the other.
    bool isSameAs(const Shared& other) const { return m_box == other.m_box; }
    bool operator==(const Shared& other) const { return isSameAs(other) || **this == *other; }

private:
    struct Box : QSharedData {
        T value;
    };
    QSharedDataPointer<Box> m_box;
};

/// A list in chunks, so that editing a copy duplicates one chunk instead of every item.
template <typename T, int ChunkSize = 64>
class SharedList {
public:
    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const SharedList* list, int index) : m_list(list), m_index(list->firstHeldFrom(index)) {}

        const T& operator*() const { return (*m_list)[m_index]; }
        Iterator& operator++() {
            m_index = m_list->firstHeldFrom(m_index + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const SharedList* m_list = nullptr;
        int m_index = 0;
    };

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }
    const T& operator[](int index) const { return m_chunks[index / ChunkSize][index % ChunkSize]; }
    const T& back() const { return (*this)[m_size - 1]; }
    /// Null for an index that the list has not reached, or has released.
    const T* find(int index) const {
        return index >= 0 && index < m_size && !m_chunks[index / ChunkSize].empty() ? &(*this)[index] : nullptr;
    }

    T& edit(int index) { return m_chunks[index / ChunkSize][index % ChunkSize]; }

    void append(T item) {
        if (m_size % ChunkSize == 0)
            m_chunks.emplace_back().reserve(ChunkSize);
        m_chunks.back().push_back(std::move(item));
        ++m_size;
    }

    /// Frees each full chunk of which all indices are spent. Other items keep their indices, and iterators skip the
    /// gap.
    void release(const auto& isSpent) {
        for (int first = 0; first + ChunkSize <= m_size; first += ChunkSize) {
            if (find(first) && std::ranges::all_of(std::views::iota(first, first + ChunkSize), isSpent))
                m_chunks[first / ChunkSize] = QList<T>();
        }
    }

    bool operator==(const SharedList&) const = default;

private:
    int firstHeldFrom(int index) const {
        while (index % ChunkSize == 0 && index < m_size && !find(index))
            index += ChunkSize;
        return index;
    }

    QList<QList<T>> m_chunks;
    int m_size = 0;
};

/// A hash table on such lists, to which keys are only added.
template <typename Key, typename Value, typename Hash = std::hash<Key>>
class SharedMap {
public:
    using Entry = std::pair<Key, Value>;

    const SharedList<Entry>& entries() const { return m_entries; }

    const Value* find(const Key& key) const {
        const std::optional<int> index = indexOf(key);
        return index ? &m_entries[*index].second : nullptr;
    }

    /// Adds the key if it is new.
    Value& edit(const Key& key) {
        if (const std::optional<int> index = indexOf(key))
            return m_entries.edit(*index).second;
        if (m_entries.size() >= loadFactor * m_buckets.size())
            grow();
        m_buckets.edit(bucketOf(key)).push_back(m_entries.size());
        m_entries.append({key, {}});
        return m_entries.edit(m_entries.size() - 1).second;
    }

    bool operator==(const SharedMap& other) const { return m_entries == other.m_entries; }

private:
    static constexpr int loadFactor = 16;

    int bucketOf(const Key& key) const { return static_cast<int>(Hash()(key) % m_buckets.size()); }

    std::optional<int> indexOf(const Key& key) const {
        if (m_buckets.empty())
            return std::nullopt;
        const QList<int>& bucket = m_buckets[bucketOf(key)];
        const auto found = std::ranges::find_if(bucket, [&](int index) { return m_entries[index].first == key; });
        return found == bucket.end() ? std::nullopt : std::optional(*found);
    }

    void grow() {
        const int count = 2 * m_buckets.size() + 1;
        m_buckets = {};
        while (m_buckets.size() < count)
            m_buckets.append({});
        for (int index = 0; index < m_entries.size(); ++index)
            m_buckets.edit(bucketOf(m_entries[index].first)).push_back(index);
    }

    SharedList<Entry> m_entries;
    SharedList<QList<int>> m_buckets;
};

} // namespace shoal
