#include "core/base/json_writer.h"

#include <fmt/format.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cmath>

namespace shoal {

struct JsonWriter::Output {
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonWriter::JsonWriter() : m_output(std::make_unique<Output>()) {}
JsonWriter::~JsonWriter() = default;

void JsonWriter::null() {
    m_output->writer.Null();
}

void JsonWriter::value(bool flag) {
    m_output->writer.Bool(flag);
}

void JsonWriter::value(std::int64_t number) {
    m_output->writer.Int64(number);
}

void JsonWriter::value(double number) {
    if (std::isfinite(number))
        m_output->writer.Double(number + 0.0); // The sum turns -0 into 0.
    else
        null();
}

void JsonWriter::value(float number) {
    if (std::isfinite(number))
        raw(fmt::to_string(number + 0.0F));
    else
        null();
}

void JsonWriter::value(std::string_view text) {
    m_output->writer.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

void JsonWriter::raw(std::string_view json) {
    m_output->writer.RawValue(json.data(), json.size(), rapidjson::kObjectType);
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    return *this;
}

void JsonWriter::beginObject() {
    m_output->writer.StartObject();
}

void JsonWriter::endObject() {
    m_output->writer.EndObject();
}

void JsonWriter::beginArray() {
    m_output->writer.StartArray();
}

void JsonWriter::endArray() {
    m_output->writer.EndArray();
}

std::string JsonWriter::take() {
    std::string json(m_output->buffer.GetString(), m_output->buffer.GetSize());
    m_output->buffer.Clear();
    m_output->writer.Reset(m_output->buffer);
    return json;
}

} // namespace shoal
