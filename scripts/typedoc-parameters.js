// A plug-in for TypeDoc, which sees to it that every parameter has a name that says what it is.
import { Application, Converter, ReflectionKind } from "typedoc";

/** What TypeDoc and API Extractor call a parameter that is destructured in its signature. */
const PLACEHOLDERS = ["__namedParameters", "input"];

const unnamedIn = (project) =>
  project.getReflectionsByKind(ReflectionKind.Parameter).filter(({ name }) => PLACEHOLDERS.includes(name));

/** Calls a bag of options `options`, and warns of any other parameter that has no name. */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const parameter of unnamedIn(project))
      if (parameter.type?.name?.endsWith("Options")) parameter.name = "options";
  });
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    for (const { name, parent } of unnamedIn(project)) {
      app.logger.warn(
        `${parent.getFriendlyFullName()}: expected a parameter with a name of its own, found ${name}. Name it, and destructure it in the body.`,
      );
    }
  });
}
