#include "core/text.hpp"
#include "load/keys/tables.hpp"

namespace carrysim::load::keys {
namespace {

Node of_type(const char* type) { return Node::map().add("type", Node::of(type)); }

/// Any key may be null, to delete it, and any may come from an included file. So a file on its own is judged
/// only by the keys that it does state.
class Schema {
 public:
  Node write(const Form& format) {
    Node root = Node::map();
    root.add("$schema", Node::of("http://json-schema.org/draft-07/schema#"))
        .add("title", Node::of("carrysim " + format.title));
    for (Node& item : record(format).items) root.items.push_back(std::move(item));
    return root.add("definitions", std::move(definitions_));
  }

 private:
  static Node nullable(Node schema) {
    return Node::map().add("anyOf", Node::list({std::move(schema), of_type("null")}));
  }

  Node record(const Form& form) {
    Node properties = Node::map();
    for (const KeyForm& key : form.keys) {
      Node property = nullable(value(*key.form));
      property.add("description", Node::of(key.doc));
      if (!key.required && !key.fallback.is_null() && !key.fallback.is_map())
        property.add("default", key.fallback);
      properties.add(key.name, std::move(property));
    }
    properties.add("<<", Node::map().add("description", Node::of("Merges the keys of an anchor.")));
    return of_type("object")
        .add("properties", std::move(properties))
        .add("additionalProperties", Node::boolean(false));
  }

  Node link(const Form& form) {
    const std::string name = replaced(form.title, {{" ", "_"}});
    if (form.kind == Form::Kind::record && definitions_.find(name) == nullptr) {
      Node definition = record(form);
      definitions_.add(name, std::move(definition));
    }
    return Node::map().add("$ref", Node::of("#/definitions/" + name));
  }

  Node value(const Form& form) {
    using Kind = Form::Kind;
    switch (form.kind) {
      case Kind::anything: return Node::map();
      case Kind::number:
      case Kind::integer:
        return of_type(form.kind == Kind::number ? "number" : "integer")
            .add(form.bounds.excludes_min ? "exclusiveMinimum" : "minimum", Node::number(form.bounds.min))
            .add("maximum", Node::number(form.bounds.max));
      case Kind::boolean:
        return one_of({Node::boolean(true), Node::boolean(false)}, {"on", "off", "yes", "no"});
      case Kind::text: return Node::map().add("type", Node::words({"string", "number"}));
      case Kind::word: {
        // An editor that speaks YAML 1.1 reads `off` as false.
        const bool has_off = std::ranges::find(form.words, "off") != form.words.end();
        return one_of(has_off ? std::vector{Node::boolean(false)} : std::vector<Node>(), form.words);
      }
      case Kind::list:
        return of_type("array")
            .add("items", value(*form.parts.front()))
            .add("minItems", Node::number(static_cast<double>(form.min_items)))
            .add("maxItems", Node::number(static_cast<double>(form.max_items)));
      case Kind::named:
        return of_type("object").add("additionalProperties", nullable(value(*form.parts.front())));
      case Kind::either:
        return Node::map().add("anyOf", Node::list({value(*form.parts.front()), value(*form.parts.back())}));
      case Kind::record:
      case Kind::link: break;
    }
    return link(form);
  }

  static Node one_of(std::vector<Node> literals, const std::vector<std::string>& words) {
    for (const std::string& word : words) literals.push_back(Node::of(word));
    return Node::map().add("enum", Node::list(std::move(literals)));
  }

  Node definitions_ = Node::map();
};

}  // namespace

Node json_schema(const Form& format) { return Schema().write(format); }

}  // namespace carrysim::load::keys
