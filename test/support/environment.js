const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

/** Jest's sandbox sends each use of a global, even Math, through a proxy, and has no setting for an ordinary global object. */
module.exports = class extends TestEnvironment {
  constructor(...settings) {
    const { createContext } = vm;
    vm.createContext = () => createContext(vm.constants.DONT_CONTEXTIFY);
    super(...settings);
    vm.createContext = createContext;
  }
};
