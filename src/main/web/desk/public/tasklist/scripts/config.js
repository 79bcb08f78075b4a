// Camunda's loader would give up on a script after 7 seconds, and leave its spinner on the page for ever.
window.require.config({ waitSeconds: 0 });

export default {
  app: { vendor: 'Baton', name: '待办 Tasklist' },
  disableWelcomeMessage: true,
  customScripts: ['scripts/card.js'],
  shortcuts: {
    claimTask: { key: 'ctrl+alt+c', description: '认领 Claim the open task' },
    focusList: { key: 'ctrl+alt+l', description: '到列表 Go to the list' },
    focusForm: { key: 'ctrl+alt+f', description: '到表单 Go to the form' },
  },
};
