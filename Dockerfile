# test/deploy.check.ts runs these steps without a container, so commands here use relative paths.
FROM node:26-slim AS build
WORKDIR /build
COPY . .
# Installing also builds.
RUN npm ci --no-audit --no-fund
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund
RUN mkdir bin data && chmod +x dist/cli/main.js && ln -s ../dist/cli/main.js bin/shuffle

FROM node:26-slim
WORKDIR /app
COPY --from=build /build/package.json /build/LICENSE ./
COPY --from=build /build/node_modules node_modules
COPY --from=build /build/dist dist
COPY --from=build /build/bin bin
COPY --from=build --chown=node:node /build/data /data
ENV PATH=/app/bin:$PATH SHUFFLE_HOME=/data PORT=8015
USER node
VOLUME /data
EXPOSE 8015
HEALTHCHECK --timeout=10s --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["shuffle", "serve", "--host", "0.0.0.0"]
