FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
# Only the source is copied, so that no .env or database lands in a layer.
COPY main.go ./
COPY app app
COPY bot bot
COPY class class
COPY games games
COPY internal internal
COPY session session
COPY web web
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/recess . && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/recess /recess
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# The image has no /tmp for SQLite's temporary files.
ENV SQLITE_TMPDIR=/data
ENTRYPOINT ["/recess"]
CMD ["serve"]
