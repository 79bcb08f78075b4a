const path = require('node:path');

const { TARO_ENV, BATON_URL } = process.env;
if (TARO_ENV === 'weapp' && !BATON_URL)
  throw new Error('Set BATON_URL to where phones reach Baton, such as https://baton.example');

// Taro leaves other packages as they are, and a mini-program cannot run the newest syntax.
const compile = { include: [(file) => /[\\/]client[\\/]src[\\/]|@tanstack/.test(file)] };
// The styles are in logical pixels on both targets.
const postcss = { pxtransform: { enable: false } };
const WEB = '../../../../target/web/app';
const webFiles = [
  { from: 'public/', to: `${WEB}/` },
  { from: require.resolve('zxing-wasm/reader/zxing_reader.wasm'), to: `${WEB}/zxing_reader.wasm` },
];
const configureBoth = (chain) => {
  // It would fill Maven's log with hundreds of lines.
  chain.plugins.delete('webpackbar');
  chain.resolve.alias.set('@baton/client', path.resolve(__dirname, '../../client/src/index.ts'));
  // The client's imports name the .js files that its package will have.
  chain.resolve.set('extensionAlias', { '.js': ['.ts', '.js'] });
};

module.exports = {
  framework: 'react',
  compiler: { type: 'webpack5', prebundle: { enable: false } },
  sourceRoot: 'src',
  designWidth: 750,
  deviceRatio: { 750: 1 },
  outputRoot: TARO_ENV === 'h5' ? WEB : '../../../../target/mini-program',
  defineConstants: { BATON_URL: JSON.stringify(BATON_URL ?? '') },
  copy: { patterns: TARO_ENV === 'h5' ? webFiles : [], options: {} },
  mini: {
    compile,
    postcss,
    webpackChain(chain, webpack) {
      configureBoth(chain);
      chain
        .plugin('abort')
        .use(webpack.ProvidePlugin, [{ AbortController: [require.resolve('abort-controller'), 'AbortController'] }]);
    },
  },
  h5: {
    compile,
    postcss,
    publicPath: '/app/',
    output: { filename: 'app.js' },
    miniCssExtractPluginOption: { filename: 'app.css' },
    webpackChain(chain, webpack) {
      configureBoth(chain);
      // One file, since a page that is first opened in a dead spot could not be fetched.
      chain.plugin('one-file').use(webpack.optimize.LimitChunkCountPlugin, [{ maxChunks: 1 }]);
      chain.optimization.splitChunks(false);
      chain.performance.hints(false);
    },
  },
};
