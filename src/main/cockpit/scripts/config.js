export default {
  customScripts: ['scripts/desk/plugins.js'],
};
