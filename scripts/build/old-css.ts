import { Declaration, Rule, type AcceptedPlugin, type Plugin } from 'postcss';
import presetEnv from 'postcss-preset-env';
import { BROWSERSLIST } from './browsers.ts';
import { tooNewCss } from './too-new-css.ts';

/** Svelte scopes descendants with `:where()`. As `:is()` it weighs a class more, and can be lowered. */
const whereAsIs: Plugin = {
  postcssPlugin: 'where-as-is',
  Once: (root) =>
    void root.walkRules((rule) => {
      rule.selector = rule.selector.replaceAll(':where(', ':is(');
    }),
};

/** `@property` comes with Chromium 85. Until then a value that is not inherited is set on all elements. */
const propertyDefaults: Plugin = {
  postcssPlugin: 'property-defaults',
  Once(root) {
    const defaults = new Rule({ selector: '*', source: root.source });
    root.walkAtRules('property', (rule) => {
      const descriptors = new Map<string, string>();
      rule.walkDecls(({ prop, value }) => void descriptors.set(prop, value));
      if (descriptors.get('inherits') !== 'false' || !descriptors.get('syntax')?.includes('*'))
        return;
      const value = descriptors.get('initial-value') ?? 'initial';
      defaults.append(new Declaration({ prop: rule.params, value, source: rule.source }));
      rule.remove();
    });
    if (defaults.nodes?.length) root.prepend(defaults);
  },
};

/** A second declaration is no fallback inside a variable, so the unit itself becomes one (theme.css). */
const viewportUnits: Plugin = {
  postcssPlugin: 'viewport-units',
  Once: (root) =>
    void root.walkDecls((declaration) => {
      if (/^--[sd]vh$/.test(declaration.prop)) return;
      declaration.value = declaration.value.replace(
        /(?<![\w-])(-?[\d.]+)([sd]vh)\b/g,
        'calc($1 * var(--$2))',
      );
    }),
};

/** Rewrites the styles, Tailwind's and each component's, for the oldest browsers that are served. */
export const OLD_CSS_PLUGINS: AcceptedPlugin[] = [
  whereAsIs,
  propertyDefaults,
  viewportUnits,
  presetEnv({
    browsers: BROWSERSLIST,
    preserve: false,
    features: {
      // The app has no layers, and Tailwind's one for old Safari is harmless where it is skipped.
      'cascade-layers': false,
      'light-dark-function': false,
      // These would write both ways of saying a thing, or need a script.
      'gap-properties': false,
      'system-ui-font-family': false,
      'font-variant-property': false,
      'text-decoration-shorthand': false,
      'is-pseudo-class': { onComplexSelector: 'warning' },
    },
  }),
  tooNewCss,
];
